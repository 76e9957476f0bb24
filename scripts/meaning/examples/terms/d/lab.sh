# Prefixes each hand-written line with the label of its section (=ban, =ai, =none).
awk '/^=/{l=substr($0,2);next} NF{print l" | "$0}' >> /work/data/terms/d/$1.txt
