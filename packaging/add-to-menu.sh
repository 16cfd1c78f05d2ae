#!/bin/sh
# Lists the game in this folder in the desktop's menu. Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
# An entry's Exec line is unescaped twice, and gives % a meaning of its own.
program=$(printf '%s' "$here/manni" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
icon=$(printf '%s' "$here/manni.png" | sed 's/\\/\\\\/g')
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/manni.desktop"
    printf 'Exec="%s"\nIcon=%s\n' "$program" "$icon"
} >"$menu/manni.desktop"
echo "Added $menu/manni.desktop"
