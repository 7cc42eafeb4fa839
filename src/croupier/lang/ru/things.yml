# Machine-translated.
thing:
  coin: Аркадная монета
  coin_case: Монетница
  relic_coin: Древняя монета
  relic_coin_pouch: Мешочек древних монет
  arcade: Аркадный автомат
  shop: Киоск призов
  machine: Автомат «{game}»
  shiny: '{name} (сияние)'
  form: '{name} ({form})'
  royal: в короне
  rarity:
    common: Обычный
    uncommon: Необычный
    rare: Редкий
    ultra-rare: Сверхредкий
  bloop: Блуп
  nibble: Ниббл
  toadle: Тодл
  pebbo: Пеббо
  chirrup: Чирруп
  snoozle: Снузл
  bumbo: Бамбо
  prickle: Прикл
  inkle: Инкл
  hootle: Хутл
  cinder: Синдер
  floe: Флоу
  wisp: Висп
  nimbo: Нимбо
  drako: Драко
  stella: Стелла
