#!/bin/sh
# A bot with the fault named by its first argument.

say() { printf '%s\n' "$1"; }
suggest() {
    say '{"type":"suggestion","moves":[{"location":{"type":"'"$1"'","orientation":"north","x":4,"y":'"$2"'},"spin":"none"}]}'
}

say '{"type":"info","name":"Mock","version":"1","author":"","features":[],"novelty":1}'
while read -r line; do
    case "$1 $line" in
        refuse*'"rules"'*) say '{"type":"error","reason":"unsupported_rules"}' ;;
        *'"rules"'*) say '{"type":"novelty"}'; say '{"type":"ready"}' ;;
        *'"start"'*) falling=${line#*'"queue":["'}; falling=${falling%%'"'*} ;;
        crash*'"suggest"'*) exit 3 ;;
        hang*'"suggest"'*) sleep 60 ;;
        babble*'"suggest"'*) printf '\033[2Jhello\n' ;;
        flood*'"suggest"'*) yes '{"type":"novelty"}' ;;
        ramble*'"suggest"'*) yes | tr -d '\n' ;;
        dither*'"suggest"'*) say '{"type":"suggestion","moves":[]}' ;;
        hover*'"suggest"'*) suggest "$falling" 10 ;;
        burrow*'"suggest"'*) suggest "$falling" -5 ;;
    esac
done
