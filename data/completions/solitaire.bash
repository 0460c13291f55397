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
    --theme) words='felt dark light terminal contrast four-colour lean' ;;
    --deal | --cards | --time-limit | --jobs) words= ;;
    --load | --deals)
      compopt -o filenames 2>/dev/null
      mapfile -t COMPREPLY < <(compgen -f -- "$current")
      return
      ;;
    *)
      words='klondike freecell spider pyramid tripeaks'
      [[ $current != -* ]] || words='--draw= --scoring= --suits= --autoplay --no-autoplay
        --new --deal= --daily --cards= --winnable --no-winnable
        --export --load= --no-save --stats --reset-stats
        --solve --deals= --time-limit= --jobs=
        --plain --json --theme= --ascii --no-mouse --no-clock --no-animation --help --version'
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null
}

complete -F _solitaire solitaire
