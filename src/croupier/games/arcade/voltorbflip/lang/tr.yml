# Machine-translated.
name: Şimşek Kartları
tagline: İpuçlarını oku. Tüm 2 ve 3'leri bul.
how: Her kart 1, 2, 3 ya da şimşektir. Her satır ve sütunun yanındaki ipucu, kartların toplamını ve şimşek sayısını verir. Kartları çevir ya da düşünürken işaretlemek için bir not seç. Ayrılıp sonra devam edebilirsin.
win: Her 2 ve 3 tahtanın değerini çarpar. Hepsini bulunca değer kasana eklenir; sonra parayı al ya da sekiz seviyenin sıradakinde riske at. Şimşek tüm kasayı alır.
level: Seviye {level}
worth: "{low}–{high} jeton"
board: Tahta {coins}
bank: Kasa {coins}
flip: Tüm 2 ve 3'leri çevir. Şimşeksiz sıra güvenlidir.
note: Bu notu eklemek ya da silmek için kartlara bas. Devam için Çevir'i seç.
flip-tool: Çevir
notes: Notlar
noted: not {notes}
zapper: şimşek
cell: Satır {row}, sütun {column}
row-clue: 'Satır {number}: toplam {total}, şimşek {zappers}'
column-clue: 'Sütun {number}: toplam {total}, şimşek {zappers}'
choose: Tahta temizlendi! {amount} al ya da sonraki seviyede hepsini riske at.
continue: Seviye {level} oyna
zapped: Çarpıldın! Oyun bitti.
topped: Tüm seviyeler tamam!
cashed-out: Kasa alındı!
