# Machine-translated.
name: Yazı Tura
tagline: Yazı mı tura mı? Bilene iki katı.
how: Yazı ya da tura de ve paranın düşüşünü izle.
win: Doğru tahmin bahsini ikiye katlar. Para dengeli değildir; kasanın payı budur. Hangi yüzü seçersen seç, gelme olasılığı {chance} olur.
heads: Tura
tails: Yazı
call: Tahminin
right: Doğru tahmin
called: 'Tahminin: {side}'
flipping: Para havada…
landed: '{side}!'
