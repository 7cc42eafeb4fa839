# Machine-translated.
name: Köstebek Tarlası Pinball
tagline: 31 köstebeğe ve krallarına karşı tek top.
how: 31 köstebeğin hepsine, sonra Köstebek Kral'a üç kez vur. Tek topun ve {seconds} saniyen var. A ve D ile ya da masanın iki yanına dokunarak vur. Ayrılırsan tur duraklar.
win: Her köstebek 3 jeton öder. Hepsiyle toplam 100, kralı yenince 150 olur.
moles: Bütün köstebeklere vur!
king: Köstebek Kral'a vur!
each-mole: Her köstebek
all-moles: Bütün köstebekler
