# A download of programs, and a worksheet, in Moodle's shapes.
program pair/AAndB/src; mkdir -p pair/__MACOSX
touch pair/report.pdf pair/__MACOSX/._x; zip_up "all/Student É_1$moodle/pair.zip" pair
program "all/Student É_2${moodle}_" "$prints_visited"
cp "$HERE/solve.py" "all/Student C_3${moodle}_solve.py"; echo hello >"all/Student C_3${moodle}_notes.txt"
echo 'not a zip' >"all/Student D_4${moodle}_work.zip"
program "all/Student E_5$moodle" 's/^stack = /stack = (/'
program "all/=F<b>_6$moodle" 's/stack.pop()/assert cols < 6, "<script>"; &/'
program "all/Student H_9$moodle"
zip_up moodle.zip all
printf '\357\273\277Identifier,"Full name",Grade,"Maximum Grade","Last modified (grade)","Feedback comments"\r\n' >sheet.csv
printf 'Participant %s,16.00,-,%s\r\n' '1,"Student É",' '"Well, ""done"""' '2,"Student É",' '' '3,Student C,' '' \
    '5,Student E,3.00' '' '6,=F<b>,' '' 8,Absent,2.00 old 9,Other, '' >>sheet.csv
export LC_ALL=C
