# Machine-translated.
name: Plinko
tagline: Topu bırak, kenara gitsin diye bekle.
how: Bir risk seç ve topu bırak. Her çivide eşit olasılıkla sola ya da sağa seker.
win: Bahsinin, topun düştüğü yuvadaki sayı kadar katını alırsın. Orta en sık gelir ve en az öder. Risk arttıkça ödül kenarlara kayar.
risk: Risk
low: Düşük
medium: Orta
high: Yüksek
top: En çok {multiple}
best: En iyi yuva
rows:
  one: '{count} sıra'
  other: '{count} sıra'
drop: Topu bırak
waiting: Hazır olunca topu bırak.
moving: İşte iniyor…
