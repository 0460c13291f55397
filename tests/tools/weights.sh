#!/bin/sh
# Trains the weights of data/weights/, going on from those that are there. See docs/coach.md.
# Usage, in the build folder: weights.sh FOLDER [NAME...]
set -e
folder=$1
shift

# A line gives the weights' name, the seconds of practice, the games that fit the odds, and the
# variants that take turns.
while read -r name seconds games variants; do
  case " ${*:-$name} " in *" $name "*) ;; *) continue ;; esac
  # shellcheck disable=SC2086 # the variants are words
  tests/train "$folder/$name.txt" "$seconds" "$games" ${variants:-$name}
done <<END
klondike 900 400 klondike-draw3 klondike-draw3 klondike-draw3 klondike-draw3 klondike-draw1
vegas-draw1 200 400
vegas-draw3 300 400 vegas-draw3 vegas-draw3 vegas-draw3 klondike-draw3-1pass
spider 3600 100 spider-4suits spider-2suits spider-4suits spider-1suit
spiderette 100 400
pyramid 10 400 pyramid-1pass
tripeaks 90 400
golf 120 600 golf golf golf golf-relaxed
yukon 330 300
forty-thieves 420 200
canfield 260 400
scorpion 60 400
russian 60 400
easthaven 200 400
aces-up 40 400
END
