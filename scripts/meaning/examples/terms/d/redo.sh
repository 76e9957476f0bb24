# Keeps a third of a file's old lines (a different third by $2), then adds the new hand-written ones.
awk -v k=$2 'NR%3==k' $1.txt > $1.tmp && mv $1.tmp $1.txt && sh lab.sh $1
