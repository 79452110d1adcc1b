# Programs at and past the limits.
mkdir class
program work; zip_up 1.zip work
for n in 1 2 3; do mkdir work; cp $n.zip work; zip_up $((n + 1)).zip work; done
cp 3.zip class/nested.zip; cp 4.zip class/deeper.zip
mkdir class/large; truncate -s 300M class/large/data
program "class/deep/$(printf 'a/%.0s' {1..60})"
mkdir -p work/in; touch work/out.py; (cd work/in; tar -cPf ../../class/outward.tar ../out.py)
program elsewhere; mkdir class/link; ln -s "$PWD/elsewhere/solve.py" class/link/solve.py
tar -cf class/packed-link.tar -C class/link solve.py
mkdir many; (cd many; seq 10001 | xargs touch); tar -cf class/many.tar many
mkdir swells; truncate -s 257M swells/data; zip_up class/swells.zip swells
