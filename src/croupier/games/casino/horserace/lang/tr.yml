# Machine-translated.
name: At Yarışı
tagline: Favori mi, sürpriz mi?
how: Kulvarı ya da adıyla bir ata oyna ve yarışı izle. Kazanan, kapılar açılmadan çekilir.
win: Atın çizgiyi ilk geçerse bahsinin oranı kadar katını alırsın. Favori sık kazanır, az öder. Sürpriz at seyrek kazanır, çok öder.
horse: At
horses:
  comet: "Yıldız"
  nebula: "Bulutsu"
  pulsar: "Atarca"
  quasar: "Kuazar"
  nova: "Nova"
  eclipse: "Tutulma"
yours: Atın
running: Haydi {horse}!
gates: Kapılarda…
'off': Ve başladı!
leads: '{horse} önde'
photo: Son düzlük…
wins: '{horse} kazandı!'
