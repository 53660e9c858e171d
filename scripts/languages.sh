#!/usr/bin/env bash
# Merges the template into each translation, and cuts each script's font down to the letters in use.
set -euo pipefail
cd "$(dirname "$0")/../assets/languages"

for po in *.po; do
  msgmerge --quiet --no-wrap --no-fuzzy-matching "$po" pegnova.pot | msgattrib --no-wrap --no-obsolete -o "$po.new"
  mv "$po.new" "$po"
  msgfmt --check-format --statistics --verbose -o /dev/null "$po"
done

# The collection holds a font for each region.
collection=/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc
for font in ja:0 zh-Hans:2; do
  tag=${font%:*}
  letters=$(cat "$tag.po" ../../src/language/tag.rs | tr -d '\000-\177')
  hb-subset "$collection" --face-index="${font#*:}" --text="$letters" --output-file="$tag.otf" \
    --layout-features= --no-hinting --name-IDs='*' --drop-tables+=BASE,GDEF,GPOS,GSUB,VORG,vhea,vmtx
done
