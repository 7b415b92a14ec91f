#!/bin/sh
# Adds Perfect Play to this user's application menu, and makes it open .perfectplay files.
# The program stays where it is: run this again after moving it.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/perfectplay.desktop
icon=$data/icons/hicolor/scalable/apps/perfectplay.svg
file_type=$data/mime/packages/perfectplay.xml

mkdir -p "${entry%/*}" "${icon%/*}" "${file_type%/*}"
case ${1:-} in
    "")
        program=${here%/*}/perfectplay
        # An entry's values are unescaped once and its command twice, where % starts a placeholder.
        as_value=$(printf '%s\n' "$program" | sed 's/\\/\\\\/g')
        as_word=$(printf '%s\n' "$program" |
            sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
        grep -v '^Exec=' "$here/perfectplay.desktop" >"$entry"
        # GLib looks for the command's first word before it unescapes %, so that word is sh.
        # shellcheck disable=SC2016  # for that shell to expand
        start='sh -c "exec \\"\\$0\\" \\"\\$@\\""'
        printf 'TryExec=%s\nExec=%s "%s" %%f\n' "$as_value" "$start" "$as_word" >>"$entry"
        cp "$here/perfectplay.svg" "$icon"
        cp "$here/perfectplay.xml" "$file_type"
        echo "Perfect Play is in your application menu. To undo this, add --remove."
        ;;
    --remove)
        rm -f "$entry" "$icon" "$file_type"
        echo "Perfect Play is no longer in your application menu."
        ;;
    *)
        echo "Usage: $0 [--remove]" >&2
        exit 2
        ;;
esac

if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "${entry%/*}"; fi
