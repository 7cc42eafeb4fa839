# Machine-translated.
door:
  description: "<gold><bold>Croupier</bold></gold>\n<gray>Казино, аркады и настольные игры на игровые деньги"
  other-version: "Этот сервер принимает Minecraft Java {versions}.\nЗайдите с одной из этих версий."
  no-transfers: "Этот сервер не принимает игроков, перенаправленных с других серверов. Зайдите напрямую."
  bad-name: "Имя должно содержать от 1 до 16 латинских букв, цифр или подчёркиваний."
  not-signed-in: "Не удалось подтвердить вход в Minecraft. Перезапустите игру и попробуйте снова."
  sign-in-down: "Служба входа не отвечает. Попробуйте через минуту."
  proxy-only: "Заходите через основной адрес этой сети."
  legacy-forwarding: "Этому серверу нужен режим передачи данных modern из Velocity, а прокси использует устаревший режим BungeeCord. Сообщите администратору."
  bad-forwarding: "У прокси и этого сервера разные секреты. Сообщите администратору."
  full: "Зал полон. Попробуйте позже."
  replaced: "Вы вошли из другого места."
  closing: "Казино закрывается. Ваш кошелёк в безопасности."
  error: "У нас что-то пошло не так. Ваш кошелёк в безопасности; зайдите снова."
  hub-help: "Вернуться на основной сервер"
  minecraft-only: "Это работает только в Minecraft."
  no-hub: "Нет другого сервера, куда можно вернуться."

hall:
  name: <#ffd24a><bold>CROUPIER
  casino: <#ffd24a><bold>КАЗИНО
  arcade: <#ff6bf0><bold>АРКАДА
  card-room: <#6be585><bold>КАРТЫ
  terrace: <#9ad7ff><bold>ТЕРРАСА
  lobby: <#fff7e6>Вестибюль
  welcome: "<#ffd24a><bold>Добро пожаловать!</bold>\n<white>Нажмите на автомат или стол.\nНажмите на стул, чтобы сесть.\nПрисядьте, чтобы встать.\n<#9ad7ff>Все деньги здесь игровые."
  directions: "<#ffd24a>{casino} <white>все игры\n<#ffd24a>/daily <white>бесплатные фишки\n<#ffd24a>/web <white>играть в браузере\n<#ffd24a>/help <white>все команды"

play:
  refused: "<red>{reason}"
  blocked: "Сначала выйдите из игры командой {command}."
  how: "Как играть"
  win: "Как выиграть"
  pays: "Выплаты"
  watching: "Наблюдение"
  balance: "У вас {amount}"
  buy-coins: "Купить монеты"
  daily: "Бонус дня"
  clock: "{label} · {time}"
  fact: "{label}: <white>{value}"
  key-hint: "<#ffd24a>{key}</#ffd24a> {action}"
  sneak-again: "<yellow>{warning} Присядьте ещё раз, чтобы уйти."
  key:
    forward: "W"
    back: "S"
    left: "A"
    right: "D"
    jump: "Пробел"
    sprint: "Ctrl"
    left-click: "Левый клик"
    right-click: "Правый клик"
  leave:
    item: "<red><bold>ВЫЙТИ"
    lore: "Правый клик, чтобы выйти из игры."
    title: "Выйти из игры?"
    stay: "Остаться"
    match: "Уйти сейчас — значит сдать партию."
    round: "Раунд ещё идёт. Если вы уйдёте, он завершится без вас, и ставка может сгореть."
    pause: "Игра встанет на паузу, и вы сможете продолжить позже."
  menu:
    confirm: "Подтвердить"
    close: "Закрыть"
    previous: "Предыдущая страница"
    next: "Следующая страница"
    page: "{title} ({page}/{pages})"
  ask:
    title: "<#ffd24a><bold>{title}"
    type: "<gray>{label}: напишите в чат или нажмите</gray> {buttons}"
    button: "<green>[{label}]</green>"
  sidebar:
    title: "<#ffd24a><bold>CROUPIER"
    lines: "<white>%croupier_name%\n\n<gray>Фишки <#ffd24a>%croupier_balance_chips%\n<gray>Монеты <#ff6bf0>%croupier_balance_coins%\n\n<gray>В сети <white>%croupier_online%\n<#9ad7ff>{casino} /arcade {games}"
  tab:
    header: "<#ffd24a><bold>CROUPIER</bold>\n<gray>Все деньги здесь игровые"
    footer: "<gray>Список команд: <white>/help</white>"
  pack:
    prompt: "Это картинки для игр. Играть можно и без них."
    required: "Этому серверу нужен его набор ресурсов. Разрешите наборы ресурсов сервера и зайдите снова."
    declined: "<gray>Без набора ресурсов картинки в играх будут проще."
    failed: "<gray>Набор ресурсов не загрузился, поэтому картинки в играх будут проще."
  web:
    help: "Открыть этот аккаунт в браузере"
    link: "<green><underlined>Нажмите здесь, чтобы играть в браузере."
    warning: "<gray>Ссылка сработает один раз в течение десяти минут. Она открывает ваш кошелёк, поэтому никому её не давайте."
  machine:
    arcade: "Аркада"
    shop: "МАГАЗИН"
    gacha-basic: "Простая гача"
    gacha-great: "Большая гача"
    gacha-ultra: "Ультра-гача"
    gacha-master: "Мастер-гача"
  table:
    name: "<#ffd24a><bold>{name}"
    free-chair: "<green>Свободно"
  build:
    help: "Поставить или убрать автомат"
    placed: "<green>{id} теперь стоит в зале."
    removed: "<green>Убрано: {id}."
    row: "<white>{id} <gray>в точке {position}"
    none: "<gray>Ничего нет."
    unknown: "Нет автомата или голограммы с именем {id}."
    nothing-near: "В радиусе {blocks} блоков ничего нет. Подойдите ближе или укажите id."
    no-room: "В двух блоках перед вами нет свободного места."
    furnished: "<green>Добавлено: {ids}."
    nothing-new: "Ничего не добавлено."
    no-spot: "Нет свободного места для {ids}. Поставьте их сами."
    own-building: "Этот зал — ваша постройка, поэтому автоматы и столы расставьте сами."
    not-crafted: "Сначала нужно создать этот автомат: {machine}."
  chairs:
    begin: "<gray>Нажмите правой кнопкой на каждый стул или на пол, где он должен стоять. Повторный клик отменяет выбор.</gray> {done} {cancel}"
    count: "<gray>Стульев: {chairs}, максимум {most}.</gray> {done} {cancel}"
    done: "<green>[Готово]</green>"
    cancel: "<red>[Отмена]</red>"
    cancelled: "<gray>Ничего не изменилось."
    enough: "<red>Мест в этой игре не больше {most}."
    too-far: "<red>Стулья одного стола должны быть не дальше {blocks} блоков друг от друга."
    too-few: "Этой игре нужно стульев: не меньше {least}."
    in-use: "За этим столом идёт партия. Дождитесь её конца."
    bad-id: "Id — это до 32 строчных латинских букв, цифр, - и _, но не одни цифры."
    id-taken: "Id {id} уже занят."
    not-begun: "Вы сейчас не настраиваете стол."
