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
  item:
    cookie: "Печенье"
    sweet_berries: "Сладкие ягоды"
    bread: "Хлеб"
    melon_slice: "Ломтик арбуза"
    cake: "Торт"
    golden_carrot: "Золотая морковь"
    golden_apple: "Золотое яблоко"
    enchanted_golden_apple: "Зачарованное золотое яблоко"
    lapis_lazuli: "Лазурит"
    amethyst_shard: "Осколок аметиста"
    diamond: "Алмаз"
    emerald: "Изумруд"
    netherite_ingot: "Незеритовый слиток"
    gold_ingot: "Золотой слиток"
    iron_ingot: "Железный слиток"
    iron_nugget: "Кусочек железа"
    firework_rocket: "Фейерверк"
    spyglass: "Подзорная труба"
    name_tag: "Бирка"
    ender_pearl: "Эндер-жемчуг"
    experience_bottle: "Пузырёк опыта"
    music_disc_cat: "Пластинка"
    shulker_box: "Шалкеровый ящик"
    trident: "Трезубец"
    totem_of_undying: "Тотем бессмертия"
    beacon: "Маяк"
    elytra: "Элитры"
    oak_planks: "Дубовые доски"
    glass: "Стекло"
    redstone: "Редстоун"
    leather: "Кожа"
    pink_dye: "Розовый краситель"
    red_dye: "Красный краситель"
    orange_dye: "Оранжевый краситель"
    yellow_dye: "Жёлтый краситель"
    green_dye: "Зелёный краситель"
    light_blue_dye: "Голубой краситель"
    blue_dye: "Синий краситель"
    purple_dye: "Фиолетовый краситель"
    brown_dye: "Коричневый краситель"
    black_dye: "Чёрный краситель"
    white_dye: "Белый краситель"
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
