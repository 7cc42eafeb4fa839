# Machine-translated.
game:
  multiplier: Çarpan
  cash-out: Çek
  cash-out-for: '{amount} çek'
  stake: Bahis
  score: Puan
  best: Rekor
  prize: Ödül
  hint: İpucu
  you: Sen
  won: '{amount} kazandın.'
  lost: Bu sefer kazanamadın.
  stake-back: Bahsin geri verildi.
