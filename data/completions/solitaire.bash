# Bash completion for solitaire(6).
# shellcheck shell=bash

_solitaire() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words
  # Bash splits --draw=3 into three words.
  if [[ $current == = ]]; then
    current=
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  case $previous in
    --draw) words='1 3' ;;
    --scoring) words='standard vegas' ;;
    --suits) words='1 2 4' ;;
    --passes) words='1 2 3 unlimited' ;;
    --cells) words='1 2 3 4' ;;
    --level) words='easy medium hard any' ;;
    --notation) words='standard runs' ;;
    --help) words=all ;;
    --theme) words='felt dark light terminal contrast four-colour lean' ;;
    --deal | --cards | --past | --time-limit | --jobs) words= ;;
    --load | --deals)
      compopt -o filenames 2>/dev/null
      mapfile -t COMPREPLY < <(compgen -f -- "$current")
      return
      ;;
    *)
      words=$(solitaire --games 2>/dev/null | cut -f 1)
      [[ $current != -* ]] || words='--draw= --scoring= --suits= --passes= --cells=
        --relaxed --no-relaxed --autoplay --no-autoplay
        --today --new --deal= --daily --no-daily --cards= --winnable --no-winnable --level=
        --export --load= --no-save --stats --reset-stats --history --past=
        --solve --review --learn --deals= --time-limit= --jobs= --notation=
        --plain --json --theme= --ascii --no-pictures --one-tap --win-light --no-score
        --no-mouse --no-clock --no-animation --games --help --version'
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null
}

complete -F _solitaire solitaire
