# Machine-translated.
prefix: '<gold><b>Croupier</b></gold> <dark_gray>»</dark_gray> '
currency:
  chips: фишки
  coins: монеты
house:
  money: '{amount} {name}'
  things: '{amount} × {name}'
  amount:
    chips:
      one: '{amount} фишка'
      few: '{amount} фишки'
      many: '{amount} фишек'
      other: '{amount} фишки'
    coins:
      one: '{amount} монета'
      few: '{amount} монеты'
      many: '{amount} монет'
      other: '{amount} монеты'
  bot: Бот {number}
  again: Ещё раз
  change-bet: Изменить ставку
  leave: Выйти
  cancel: Отмена
  return: Возврат {percent}
  simulated: "{percent} (симуляция)"
  called-off: Раунд отменён.
  family:
    casino: Казино
    arcade: Аркада
    tabletop: Настольные игры
  heading:
    stake: 'Ставка: {amount}'
    pot: "За победу: {amount}"
    practice: Тренировка
  ask:
    currency: На что играем?
    balance: У вас {amount}.
    minimum: 'Наименьшая ставка: {amount}.'
    maximum: 'Наибольшая ставка: {amount}.'
    range: '{option}: от {low} до {high}.'
  result:
    win: '<gray>{game}:</gray> <green>выигрыш: {amount}.</green>'
    loss: '<gray>{game}: проигрыш: {amount}.</gray>'
    part: '<gray>{game}: возвращено: {amount}.</gray>'
    nothing: '<gray>{game}: в этот раз без приза.</gray>'
    draw: '<gray>{game}: при своих, возвращено: {amount}.</gray>'
  practice:
    win: <gray>{game}:</gray> <green>вы обыграли бота.</green>
    loss: '<gray>{game}: на этот раз победил бот.</gray>'
    draw: '<gray>{game}: ничья с ботом.</gray>'
  void:
    refund: '<yellow>Вам возвращено: {amount}.</yellow>'
    error: <yellow>В игре «{game}» произошёл сбой, раунд отменён.</yellow>
    restart: <yellow>Сервер остановился во время игры «{game}», раунд отменён.</yellow>
    upgrade: <yellow>Игра «{game}» изменилась с начала раунда, он отменён.</yellow>
    cancelled: <yellow>Ваш раунд игры «{game}» отменён.</yellow>
    too-long: <yellow>Раунд игры «{game}» слишком затянулся и отменён.</yellow>
    expired: <yellow>Ваш стол «{game}» не заполнился вовремя.</yellow>
    declined: <yellow>Согласилось слишком мало игроков, стол «{game}» закрыт.</yellow>
    host-left: <yellow>Хозяин закрыл стол «{game}».</yellow>
    all-lost: "<yellow>Все игроки потеряли соединение, поэтому партия в {game} отменена.</yellow>"
    left-early: <yellow>Игрок ушёл до начала, партия «{game}» отменена.</yellow>
  paused: "<gray>Игра «{game}» на паузе.</gray> <green><u>{command}</u></green>"
  idle-soon:
    other: <yellow>Сделайте ход за {count} с, иначе раунд завершится сам.</yellow>
  next-spin: <gray>Ставки на этот раунд закрыты, ваша сыграет в следующем.</gray>
  watching: <gray>Вы смотрите игру «{game}».</gray> <yellow>[{leave}]</yellow>
  not-opened: '<gray>Не открыто для {name}: {cause}</gray>'
  hint: <aqua>Подсказка:</aqua> {advice}
  chat: <gray>{name}:</gray> {text}
  whisper:
    from: <light_purple>От {name}:</light_purple> {text}
    to: <light_purple>Для {name}:</light_purple> {text}
  balance: '%prefix%У вас <gold>{amounts}</gold>.'
  daily: '[sound:ENTITY_PLAYER_LEVELUP|0.6|1.4]%prefix%Ежедневный бонус: <gold>{amounts}</gold>. Возвращайтесь через {interval}.'
  help: Команды
  help-games: У каждой игры есть и своя команда, например /mines 100 3.
  fair:
    next: '%prefix%Хеш зерна следующего раунда: <white>{hash}</white>. Ваше клиентское зерно: <white>{seed}</white>.'
    live: '<gray>Хеш раунда, принимающего ставки: <white>{hash}</white>.</gray>'
    last: '<gray>Зерно раунда {round}: <white>{seed}</white>.</gray>'
help:
  help: Показывает этот список.
  casino: Открывает игры казино.
  arcade: Открывает аркадные игры.
  tabletop: Открывает игры против других игроков.
  again: Повторяет последнюю ставку.
  leave: Выход из игры или из-за стола.
  balance: Показывает ваш баланс.
  daily: Выдаёт ежедневный бонус.
  fair: Показывает хеш следующего раунда. /fair <зерно> задаёт клиентское зерно.
  watch: Позволяет смотреть за столом игрока.
  msg: Отправляет личное сообщение.
argument:
  amount: сумма
  coins: монеты
  currency: валюта
  game: игра
  group: группа
  id: id
  item: предмет
  length: срок
  line: строка
  machine: автомат
  name: имя
  player: игрок
  quantity: количество
  radius: радиус
  reason: причина
  round: раунд
  table: стол
  text: текст
  value: значение
refusal:
  internal: У нас что-то пошло не так. Ошибка записана.
  store-down: Сервер сейчас не может ничего сохранить, игра приостановлена. Ничего не списано.
  store-pending: Сервер сейчас не может сохранять. Ваше последнее действие будет учтено, как только он сможет.
  busy-elsewhere: '{name} играет на другом сервере этого казино. Завершите ту игру или выйдите из неё и повторите.'
  name-busy: Другой сервер этого казино сейчас впускает это имя. Повторите чуть позже.
  cannot-write: 'Не удалось записать {file}: {cause}'
  bad-name: 'Имя: от 2 до 16 знаков из A–Z, цифр и _, хотя бы одна буква.'
  name-taken: Имя {name} занято.
  bad-link: Эта ссылка уже использована или устарела.
  bad-line: В строке не больше {count} знаков и нет управляющих символов.
  bad-seed: Клиентское зерно — одно слово до 64 латинских букв, цифр, точек, дефисов и подчёркиваний.
  unknown-command: "Команды /{typed} нет. Список: <click:run_command:'/help'><u>/help</u></click>."
  misspelt-command: Команды /{typed} нет. Может быть, /{nearest}?
  usage: 'Пишите так: {usage}'
  no-permission: У вас нет права {permission}.
  players-only: Это может только игрок.
  unknown-player: Игрока {name} нет.
  not-here: '{name} сейчас не здесь.'
  nobody-to-answer: Вам ещё никто не писал.
  muted: Вам запрещено писать в чат.
  chatting-too-fast: Вы пишете слишком быстро. Подождите немного.
  not-a-number: «{typed}» — не сумма. Попробуйте 100, 2.5k или all.
  exponent: В «{typed}» есть степень. Напишите сумму полностью или с k либо M.
  unclear-comma: Запятая в «{typed}» может быть десятичной. Для дробей используйте точку.
  not-positive: Сумма должна быть больше нуля.
  too-many-decimals: В «{typed}» слишком много знаков после точки. Не больше {count}.
  too-large: «{typed}» — больше, чем казино может сосчитать.
  nothing-left: "У вас ничего не осталось."
  below-minimum: 'Наименьшая ставка: {amount}.'
  above-maximum: 'Наибольшая ставка: {amount}.'
  cannot-afford: 'Нужно: {amount}, а у вас {balance}.'
  could-win-too-much: 'Такая ставка может выиграть больше предела ({most}). Ставьте не больше: {stake}.'
  wallet-full: Ваш кошелёк полон до предела.
  currency-not-offered: Эта игра не принимает валюту «{currency}».
  unknown-currency: '«{typed}» — не валюта. Можно играть на: {allowed}.'
  cooldown:
    other: Подождите {count} с, прежде чем повторить.
  game-off: Игра «{game}» пока закрыта.
  in-a-round: "Сначала завершите раунд игры «{game}» или <click:run_command:'/leave'><u>выйдите из него</u></click>."
  at-a-table: "Вы уже заняли место в игре «{game}». Сначала <click:run_command:'/leave'><u>освободите его</u></click>."
  no-options: У этой игры нет параметров, слово «{typed}» лишнее.
  bad-choice: '{option}: «{typed}» нет среди: {allowed}.'
  out-of-range: '{option}: нужно число от {low} до {high}, а не «{typed}».'
  empty-hand: "Нет предмета для ставки. В Minecraft возьмите его в руку."
  no-such-item: У вас нет {typed}.
  not-in-that-round: Этот раунд окончен или он не ваш.
  not-on-offer: Ход «{move}» сейчас невозможен.
  nothing-to-leave: Вы не в игре.
  nothing-to-repeat: Повторять пока нечего.
  nothing-to-watch: У {name} нет стола, за которым можно смотреть.
  again-off: Повтор ставки здесь отключён.
  no-hint: Сейчас подсказки нет.
  no-daily: На этом сервере нет ежедневного бонуса.
  daily-claimed: Бонус уже получен. Следующий — через {hours} ч {minutes} мин.
  no-proof: Доказательство есть только у завершённого раунда с вашим участием.
  no-free-matches: "Здесь все матчи играются на ставку."
  no-staked-matches: "Здесь матчи играются без ставки. Напишите вместо неё free."
  terms-changed: "Условия изменились, поэтому ничего не списано. Теперь ставка: {amount}."
  just-declined: "Игрок {name} только что отказался. Повторить вызов можно через {seconds} с."
  no-notation: "Запись есть только у завершённой партии игры со стандартной нотацией, например шахмат."
  no-clock: "В игре «{game}» нет часов."
  bad-clock: "«{typed}» — не контроль времени. Укажите минуты и добавку в секундах, например clock:5+3, не больше {minutes}+{seconds}."
  unknown-match-option: "Здесь нет параметра «{typed}». Есть такие: {allowed}."
  bad-match-option: "{name} не может быть «{typed}». Варианты: {allowed}."
  match-option-twice: "{name} указан дважды с разными значениями."
  round-pruned: "Этот раунд удалён: сервер хранит завершённые раунды лишь ограниченное время."
  round-restored: Этот раунд был открыт в восстановленной резервной копии, поэтому ставка возвращена, а доказательства нет.
  id-used: Этот id уже использован для другого запроса. Давайте каждому запросу свой id.
  rules-changed: 'Тот раунд сыгран по правилам, которых в этой версии уже нет. Его зерно: {seed}.'
  tables-only: Здесь партии играют только за столами в зале.
  own-table: Нельзя играть против себя.
  table-closed: За этим столом для вас сейчас нет места.
  no-open-table: Такого открытого стола «{game}» нет.
  no-such-table: Стола {typed} нет.
  too-far: Этот стол слишком далеко.
  bad-seat-count: 'Число игроков в игре «{game}»: {allowed}.'
  rival-busy: '{name} за другим столом.'
  no-invitation: У вас нет приглашения в игру «{game}».
  not-hosting: Вы не хозяин ожидающего стола.
  too-few-seated: Для начала игры мало игроков.
  no-bot: В игре «{game}» нет бота для тренировки.
