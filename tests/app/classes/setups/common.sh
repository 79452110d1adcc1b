# One maze in `one`, two in `two`, and ways to hand in work.
export TMPDIR=$PWD/scratch
mkdir -p one two scratch
cp mazes/handout.txt one; cp mazes/handout.txt two; printf '2 1\n0 0\n1 0\nLL\n' >two/sealed.txt
moodle=_assignsubmission_file

# program FOLDER [SED_SCRIPT]
program() { mkdir -p "$1"; sed -e "${2-}" "$HERE/solve.py" >"$1/solve.py"; }
prints_visited='s/print(\*stack or/print(*(stack and visited) or/'
ignores_a_wall='s/ and walls\[row\]\[col + 1\] not in "L|"//'

# answers FOLDER [ANSWER_TO_THE_HANDOUT]
answers() {
    mkdir -p "$1"
    echo "${2-(0,0) (1,0) (1,1) (2,1) (2,2) (1,2) (0,2) (0,3) (0,4)}" >"$1/handout.txt"
    echo 'no path' >"$1/sealed.txt"
}

# zip_up ZIP FOLDER
zip_up() { mkdir -p "$(dirname "$1")"; (cd "$2" && cmake -E tar cf "$OLDPWD/$1" --format=zip -- *) && rm -r "$2"; }
