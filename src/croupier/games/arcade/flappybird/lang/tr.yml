# Machine-translated.
name: Pırpır İspinoz
tagline: Tek tuş, küçük bir kuş, bir sürü direk.
how: Jeton at ve geri sayımı bekle. Sonra aralıklardan geçmek için dokun, tıkla veya Boşluk tuşuna bas (Minecraft'ta zıpla). Her aralık bir puandır ve kuşu biraz hızlandırır.
win: 'Direğe veya yere değince uçuş biter. Puan başına jeton: {multiplier}.'
welcome: Oynamak için ekrana dokun veya Boşluk tuşuna bas.
fly: Kanat çırpmak için dokun veya Boşluk tuşuna bas.
crashed: Küt!
flap: Kanat çırp
bird: İspinoz
