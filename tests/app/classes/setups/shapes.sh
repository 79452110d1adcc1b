# Programs as editors and people lay them out.
program class/ide/project/src; mkdir -p class/ide/project/out; touch class/ide/project/p.iml
program class/ide/project/src/old 's/^/#/'
program class/top; program class/top/backup 's/^/#/'
program class/versions/first 's/^/#/'; program class/versions/second
program class/piped; mkfifo class/piped/pipe class/pipe.zip
program work/inner; zip_up class/beside/work.zip work
(cd class/beside; touch a.xlsx b.pptx c.jpeg d.html)
touch "class/$(printf 'note\033[2J')"
