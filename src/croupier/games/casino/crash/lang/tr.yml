# Machine-translated.
name: Crash
tagline: Rokete bin, vaktinde in.
how: Roket kalkar ve çarpanı, kalkıştan önce çekilen bir noktada patlayana dek yükselir. Elle bozdur ya da otomatik bozdurma için bir çarpan belirle.
win: Patlamadan önce bozdurursan bahsinin çarpan katını alırsın; en çok {top}. Roketlerin yaklaşık {pad} kadarı rampadan kalkamaz. Elle bozdurma sunucuya ulaştığı an sayılır; otomatik olan tamdır.
target: Otomatik bozdurma
by-hand: Kapalı
rocket: Roket
reaches: '{multiple} değerine ulaşır'
chances: "Buraya ulaşma şansı"
no-flights: "Son uçuşların burada görünecek"
pad: Kalkışa hazırlan…
flying: Patlamadan bozdur!
crashed: Patladı
blew-at: 'Patlama: {multiple}'
topped: 'Sonuna dek uçtu: {multiple}'
lost: Roket {multiple} değerinde patladı.
cashed-out: '{multiple} değerinde {amount} aldın.'
