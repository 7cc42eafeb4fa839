openapi: 3.1.0
info:
  title: Croupier
  version: "1"
  description: Amounts are decimal strings. A refusal changes nothing. docs/api.md explains scenes and the WebSocket.
security: [{ bearer: [] }]

paths:
  /api/v1/guests:
    post:
      summary: Make a guest. Names are unique, ignoring case.
      security: []
      requestBody:
        required: true
        content: { application/json: { schema: { type: object, required: [name], properties: { name: &text { type: string } } } } }
      responses:
        "201": &token { description: The new token., content: { application/json: { schema: { $ref: "#/components/schemas/Token" } } } }
        default: &refused { description: A refusal., content: { application/json: { schema: { $ref: "#/components/schemas/Error" } } } }
  /api/v1/links:
    post:
      summary: Trade the code of a one-time link for a token.
      security: []
      requestBody:
        required: true
        content: { application/json: { schema: { type: object, required: [code], properties: { code: *text } } } }
      responses: { "201": *token, default: *refused }
  /api/v1/whispers:
    post:
      summary: Have a sign-in code whispered to a player who is online on the owner's server.
      security: []
      requestBody:
        required: true
        content: { application/json: { schema: { type: object, required: [name], properties: { name: *text } } } }
      responses:
        "201":
          description: A ticket for the answer, and the name as that server spells it.
          content: { application/json: { schema: { type: object, required: [ticket, name], properties: { ticket: *text, name: *text } } } }
        default: *refused
  /api/v1/whispers/answers:
    post:
      summary: Trade a ticket and its code for a token. A code lasts five minutes or three tries.
      security: []
      requestBody:
        required: true
        content: { application/json: { schema: { type: object, required: [ticket, code], properties: { ticket: *text, code: *text } } } }
      responses: { "201": *token, default: *refused }
  /api/v1/account:
    get:
      summary: The player's name, and the commands that they may use.
      responses:
        "200": { description: The account., content: { application/json: { schema: { $ref: "#/components/schemas/Account" } } } }
        default: *refused
  /api/v1/me:
    get:
      summary: The player's status.
      responses: &status
        "200": { description: The status., content: { application/json: { schema: { $ref: "#/components/schemas/Status" } } } }
        default: *refused
  /api/v1/commands:
    post:
      summary: Run a line as in Minecraft's chat.
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Command" } } } }
      responses: *status
  /api/v1/moves:
    post:
      summary: Play one of the round's offers.
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Move" } } } }
      responses: *status
  /api/v1/live:
    get:
      summary: A WebSocket that takes commands and moves, and sends statuses and errors.
      responses: { "101": { description: The socket is open. }, default: *refused }
  /api/v1/completions:
    get:
      summary: What the last word of a command line could become.
      parameters: [{ name: line, in: query, schema: *text }]
      responses:
        "200": { description: Words., content: { application/json: { schema: &texts { type: array, items: *text } } } }
        default: *refused
  /api/v1/rounds:
    get:
      summary: The player's latest finished rounds, newest first.
      parameters: [{ name: game, in: query, schema: *text }]
      responses:
        "200": { description: Up to 20., content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/PastRound" } } } } }
        default: *refused
  /api/v1/rounds/{round}/proof:
    get:
      summary: The proof of a finished round that the player sat in.
      parameters: &round [{ name: round, in: path, required: true, schema: *text }]
      responses:
        "200": { description: See docs/fairness.md., content: { application/json: { schema: { $ref: "#/components/schemas/Proof" } } } }
        default: *refused
  /api/v1/rounds/{round}/replay:
    get:
      summary: Have the server replay that proof.
      parameters: *round
      responses:
        "200":
          description: Whether the replay agrees, and if not, why.
          content: { application/json: { schema: { type: object, required: [same, reason], properties: { same: &flag { type: boolean }, reason: *text } } } }
        default: *refused
  /api/v1/games:
    get:
      summary: The enabled games.
      security: []
      parameters: [{ name: wait, in: query, schema: *flag, description: Whether to wait a few seconds for returns that are still being computed. }]
      responses:
        "200": { description: The games., content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/Game" } } } } }
        default: *refused
  /api/v1/games/{game}:
    get:
      summary: A game's rules, options, pay table, limits and figures.
      security: []
      parameters: &game [{ name: game, in: path, required: true, schema: *text }]
      responses:
        "200": { description: The game., content: { application/json: { schema: { $ref: "#/components/schemas/GameDetails" } } } }
        default: *refused
  /api/v1/games/{game}/board:
    get:
      summary: How the board looks before a round. Options may be given by name in the query.
      security: []
      parameters: *game
      responses:
        "200":
          description: The scene, if the game has one.
          content: { application/json: { schema: { type: object, required: [scene], properties: { scene: { anyOf: [{ $ref: "#/components/schemas/Scene" }, { type: "null" }] } } } } }
        default: *refused
  /api/v1/art/{name}:
    get:
      summary: A picture that a scene names. The name may hold slashes.
      security: []
      parameters:
        - { name: name, in: path, required: true, schema: *text }
        - { name: v, in: query, schema: *text, description: The current revision makes the answer cacheable for good. }
      responses: { "200": { description: The picture., content: { image/svg+xml: {} } }, default: *refused }
  /api/v1/site:
    get:
      summary: The language, the page's texts, keys and currencies.
      security: []
      responses:
        "200": { description: The site., content: { application/json: { schema: { $ref: "#/components/schemas/Site" } } } }
        default: *refused
  /healthz:
    get:
      summary: 200 while play is possible, and 503 while the database cannot be written.
      security: []
      responses:
        "200": { description: All is well., content: { application/json: { schema: { type: object, required: [status] } } } }
        default: *refused
  /pack/{sha1}.zip:
    get:
      summary: The resource pack that Minecraft clients are offered.
      security: []
      parameters: [{ name: sha1, in: path, required: true, schema: { type: string } }]
      responses:
        "200": { description: The pack., content: { application/zip: {} } }
        default: *refused
  /openapi.json:
    get:
      summary: This document.
      security: []
      responses: { "200": { description: The document., content: { application/json: { schema: &object { type: object } } } } }

  /api/v1/placeholders:
    get:
      summary: Placeholders' values, by name. An unknown one is null. Another player's need croupier.admin.placeholders.
      parameters:
        - { name: names, in: query, required: true, schema: *text, description: Up to 100 with commas between. }
        - &of-player { name: player, in: query, schema: *text }
      responses:
        "200": { description: The values., content: { application/json: { schema: { type: object, additionalProperties: { type: [string, "null"] } } } } }
        default: *refused
  /api/v1/stats:
    get:
      summary: A player's record of each game. Another player's needs croupier.admin.players.
      parameters: [*of-player]
      responses:
        "200":
          description: The records, by game.
          content:
            application/json:
              schema:
                type: object
                required: [name, games]
                properties:
                  name: *text
                  games: { type: object, additionalProperties: { type: object, required: [wins, losses, draws, streak, best_streak, high_score, currency, staked, paid, best_win] } }
        default: *refused
  /api/v1/leaderboards/{board}:
    get:
      summary: The best ten at a game, or the richest in a currency.
      parameters: [{ name: board, in: path, required: true, schema: *text }]
      responses:
        "200":
          description: The places, best first.
          content:
            application/json:
              schema:
                type: object
                required: [measure, places]
                properties:
                  measure: { enum: [balance, wins, best_win, high_score] }
                  places: { type: array, items: { type: object, required: [name, value], properties: { name: *text, value: *text } } }
        default: *refused
  /metrics:
    get:
      summary: Prometheus metrics, for addresses in web.metrics-from or with croupier.admin.metrics.
      security: [{}, { bearer: [] }]
      responses: { "200": { description: The metrics., content: { text/plain: { schema: *text } } }, default: *refused }
  /api/v1/admin/texts:
    get:
      summary: The admin page's texts.
      security: []
      responses:
        "200": { description: The answer., content: { application/json: { schema: { type: object, required: [title] } } } }
        default: *refused
  /api/v1/admin/owner:
    post:
      summary: Use an owner link. It makes an admin of the caller, or with no token of a new guest called `name`.
      security: [{}, { bearer: [] }]
      requestBody: { required: true, content: { application/json: { schema: { type: object, required: [code], properties: { code: *text, name: *text } } } } }
      responses:
        "200": { description: The new guest's token or an empty one., content: { application/json: { schema: { $ref: "#/components/schemas/Token" } } } }
        default: *refused
  /api/v1/admin/me:
    get:
      summary: What the caller may do, as the last words of croupier.admin nodes.
      responses:
        "200": { description: The answer., content: { application/json: { schema: { type: object, required: [name, may, sections, groups] } } } }
        default: *refused
  /api/v1/admin/overview:
    get:
      summary: Sums, each game's return and band, the money supply and warnings (croupier.admin.overview).
      parameters: [{ name: currency, in: query, schema: *text }, &period { name: period, in: query, schema: { enum: [day, week, month, all] } }]
      responses:
        "200": { description: The answer., content: { application/json: { schema: { type: object, required: [currency, rounds, staked, paid, kept, step_ms, steps, supply, games, present, warnings] } } } }
        default: *refused
  /api/v1/admin/live:
    get:
      summary: Up to 200 open rounds (croupier.admin.live).
      responses:
        "200": { description: The answer., content: { application/json: { schema: { type: object, required: [rounds, count] } } } }
        default: *refused
  /api/v1/admin/search:
    get:
      summary: Players by the start of a name or by UUID, and a round by id (croupier.admin.players, .rounds).
      parameters: [{ name: q, in: query, schema: *text }]
      responses:
        "200": { description: The answer., content: { application/json: { schema: { type: object, required: [players, rounds] } } } }
        default: *refused
  /api/v1/admin/players/{name}:
    get:
      summary: A player (croupier.admin.players). `page` counts pages of rounds from 0.
      parameters: [{ name: name, in: path, required: true, schema: *text }, { name: page, in: query, schema: *text }]
      responses:
        "200": { description: The answer., content: { application/json: { schema: { type: object, required: [name, uuid, fronts, banned, banned_until_ms, muted, muted_until_ms, groups, listed_groups, balances, open_rounds, rounds, has_older, transfers, log] } } } }
        default: *refused
  /api/v1/admin/rounds/{round}:
    get:
      summary: A round (croupier.admin.rounds). An open one has no seed, moves or draws.
      parameters: [{ name: round, in: path, required: true, schema: *text }]
      responses:
        "200": { description: The answer., content: { application/json: { schema: { type: object, required: [id, game, state, ended_ms, seed_hash, seats, transfers, server_seed, client_seed, moves, draws] } } } }
        default: *refused
  /api/v1/admin/rounds/{round}/proof:
    get:
      summary: Any finished round's proof (croupier.admin.rounds).
      parameters: [{ name: round, in: path, required: true, schema: *text }]
      responses:
        "200": { description: The answer., content: { application/json: { schema: { type: object, required: [round_id, server_seed] } } } }
        default: *refused
  /api/v1/admin/games:
    get:
      summary: Every game, on or off, and the config's warnings (croupier.admin.games or .reload).
      responses:
        "200": { description: The answer., content: { application/json: { schema: { type: object, required: [games, warnings] } } } }
        default: *refused
  /api/v1/admin/log:
    get:
      summary: The audit log, newest first (croupier.admin.log). `before` is an entry's id.
      parameters: [{ name: before, in: query, schema: *text }]
      responses:
        "200": { description: The answer., content: { application/json: { schema: { type: object, required: [entries, has_older] } } } }
        default: *refused
  /api/v1/admin/sections/{section}:
    get:
      summary: A table that a feature adds to the page (croupier.admin.<section>).
      parameters: [{ name: section, in: path, required: true, schema: *text }]
      responses:
        "200": { description: The answer., content: { application/json: { schema: { type: object, required: [columns, rows, lead, warnings] } } } }
        default: *refused
  /api/v1/admin/export/{kind}:
    get:
      summary: A CSV file (croupier.admin.export).
      parameters: [{ name: kind, in: path, required: true, schema: { enum: [totals, balances, rounds, transfers, log] } }, *period]
      responses: { "200": { description: The file., content: { text/csv: { schema: *text } } }, default: *refused }
  /api/v1/admin/give:
    post:
      summary: Give a currency or an item (croupier.admin.give).
      requestBody: { required: true, content: { application/json: { schema: { type: object, required: [id, player, amount, reason], properties: { id: *text, player: *text, amount: *text, reason: *text, asset: *text } } } } }
      responses: &changed
        "200": { description: Stored. A request repeated with the same id acts once., content: { application/json: { schema: { type: object, required: [message] } } } }
        default: *refused
  /api/v1/admin/take:
    post:
      summary: Take an amount, or `all` (croupier.admin.take).
      requestBody: { required: true, content: { application/json: { schema: { type: object, required: [id, player, amount, reason], properties: { id: *text, player: *text, amount: *text, reason: *text, asset: *text } } } } }
      responses: *changed
  /api/v1/admin/refund:
    post:
      summary: Give back a finished round's losses, to one player or all, once (croupier.admin.refund).
      requestBody: { required: true, content: { application/json: { schema: { type: object, required: [id, round, reason], properties: { id: *text, round: *text, reason: *text, player: *text } } } } }
      responses: *changed
  /api/v1/admin/cancel:
    post:
      summary: Call off an open round, by its id or its table's (croupier.admin.cancel).
      requestBody: { required: true, content: { application/json: { schema: { type: object, required: [id, round], properties: { id: *text, round: *text, reason: *text } } } } }
      responses: *changed
  /api/v1/admin/ban:
    post:
      summary: Ban a player (croupier.admin.ban), for a `length` such as 7d, or else until it is lifted.
      requestBody: { required: true, content: { application/json: { schema: { type: object, required: [id, player, reason], properties: { id: *text, player: *text, reason: *text, length: *text } } } } }
      responses: *changed
  /api/v1/admin/unban:
    post:
      summary: Lift a ban (croupier.admin.ban).
      requestBody: { required: true, content: { application/json: { schema: { type: object, required: [id, player], properties: { id: *text, player: *text, reason: *text } } } } }
      responses: *changed
  /api/v1/admin/mute:
    post:
      summary: Mute a player (croupier.admin.mute), for a `length` such as 7d, or else until it is lifted.
      requestBody: { required: true, content: { application/json: { schema: { type: object, required: [id, player, reason], properties: { id: *text, player: *text, reason: *text, length: *text } } } } }
      responses: *changed
  /api/v1/admin/unmute:
    post:
      summary: Lift a mute (croupier.admin.mute).
      requestBody: { required: true, content: { application/json: { schema: { type: object, required: [id, player], properties: { id: *text, player: *text, reason: *text } } } } }
      responses: *changed
  /api/v1/admin/group:
    post:
      summary: Put a player in or out of a group (croupier.admin.groups).
      requestBody: { required: true, content: { application/json: { schema: { type: object, required: [id, player, group, member], properties: { id: *text, player: *text, group: *text, member: { type: boolean }, reason: *text } } } } }
      responses: *changed
  /api/v1/admin/switch:
    post:
      summary: Switch a game on or off in its file, and reload (croupier.admin.games).
      requestBody: { required: true, content: { application/json: { schema: { type: object, required: [id, game, enabled], properties: { id: *text, game: *text, enabled: { type: boolean } } } } } }
      responses: *changed
  /api/v1/admin/reload:
    post:
      summary: Reload every file (croupier.admin.reload).
      requestBody: { required: true, content: { application/json: { schema: { type: object, required: [id], properties: { id: *text } } } } }
      responses: *changed
  /api/v1/admin/decide:
    post:
      summary: Press a button of a section's row (croupier.admin.<section>).
      requestBody: { required: true, content: { application/json: { schema: { type: object, required: [id, section, row, choice, reason], properties: { id: *text, section: *text, row: *text, choice: *text, reason: *text } } } } }
      responses: *changed

components:
  securitySchemes:
    bearer: { type: http, scheme: bearer }
  schemas:
    Token: { type: object, required: [token], additionalProperties: false, properties: { token: *text } }
    Error:
      type: object
      required: [error]
      additionalProperties: false
      properties:
        id: *text
        error: { type: object, required: [code, message], properties: { code: *text, message: *text } }
    Account:
      type: object
      required: [name, guest, client_seed, commands, daily]
      additionalProperties: false
      properties: { name: *text, guest: *flag, client_seed: *text, commands: *texts, daily: { type: object, required: [currencies, wait_ms] } }
    Command:
      type: object
      required: [line]
      properties:
        id: &key { type: string, maxLength: 128, description: The caller's own key. A request repeated with it acts once. }
        line: *text
    Move:
      type: object
      required: [round, move]
      properties:
        id: *key
        round: *text
        move: *text
        seen_ms: { type: integer, minimum: 0, description: The round's time on the player's screen at the press. }
    Status:
      type: object
      required: [balances, messages, chat, round, watching, screen, screen_serial, next_seed_hash, title]
      additionalProperties: false
      properties:
        id: *text
        revision: *text
        balances: { type: object, additionalProperties: &amount { type: string, pattern: '^\d+(\.\d+)?$' } }
        things: { type: array, items: { type: object, required: [asset, kind, id, name, count] } }
        messages: *texts
        chat: { type: array, items: { type: object, required: [spans] }, description: The same messages with their styles. }
        round: &maybeRound { anyOf: [{ $ref: "#/components/schemas/Round" }, { type: "null" }] }
        watching: *maybeRound
        screen: { type: [object, "null"], required: [id, kind, title] }
        screen_serial: &whole { type: integer }
        next_seed_hash: *text
        title: { type: [object, "null"], required: [text, subtitle] }
    Round:
      type: object
      required: [id, game, over, offers, staked, paid, scene, now_ms, seed_hash]
      additionalProperties: false
      properties:
        id: *text
        game: *text
        over: *flag
        offers: *texts
        staked: *amount
        paid: *amount
        scene: { anyOf: [{ $ref: "#/components/schemas/Scene" }, { $ref: "#/components/schemas/SceneChange" }] }
        scene_id: *text
        now_ms: *whole
        seed_hash: *text
        currency: *text
        heading: *text
        seat: { type: [integer, "null"] }
        paused: *flag
        pausable: *flag
        rtp: { type: number, description: "What this round's bet returns, if that is known." }
        waiting: *flag
        shown: *flag
        after: { type: array, items: { type: object, required: [label] } }
        after_ms: *whole
        table: *text
    Node:
      type: object
      required: [type, key, x, y]
      properties: { type: { enum: [box, line, text, sprite, reel, group] } }
    Scene:
      type: object
      required: [height, nodes]
      additionalProperties: false
      properties:
        height: &number { type: number }
        nodes: &nodes { type: array, items: { $ref: "#/components/schemas/Node" } }
        panel: *object
        cues: &cues { type: array, items: { type: object, required: [at_ms, sound] } }
    SceneChange:
      description: Only on the WebSocket.
      type: object
      required: [height, changed]
      additionalProperties: false
      properties: { height: *number, changed: *nodes, order: *texts, panel: *object, cues: *cues }
    PastRound:
      type: object
      required: [id, game, ended_ms, currency, staked, paid]
      additionalProperties: false
      properties: { id: *text, game: *text, ended_ms: *whole, currency: *text, staked: *amount, paid: *amount }
    Proof:
      type: object
      required: [round_id, game, server_seed, seed_hash, client_seed, moves, draws]
    Game:
      type: object
      required: [id, name, family, rtp, shelf, tagline, command, seating, stake, backdrop, accent]
      properties:
        id: *text
        name: *text
        family: { enum: [casino, arcade, tabletop] }
        rtp: { type: [number, "null"], description: A share of 1. Null where no return is computed. }
        shelf: *text
        tagline: *text
        command: *text
        seating: { enum: [solo, match, live, table] }
        stake: { enum: [typed, item, offered] }
        backdrop: *text
        accent: *text
    GameDetails:
      allOf: [{ $ref: "#/components/schemas/Game" }]
      required: [how, win, options, pays, figures, seats, real_time, art, limits]
      properties:
        how: *text
        win: *text
        options: { type: array, items: { type: object, required: [type, name, label] } }
        pays: { type: array, items: { type: object, required: [label, value] } }
        figures: { type: [object, "null"] }
        seats: { type: array, items: *whole }
        real_time: *flag
        tables_only: { type: boolean, description: "A match starts only at a table in the hall, which the game's lobby lists." }
        art: *texts
        limits: { type: array, items: { type: object, required: [currency, decimals, minimum, maximum] } }
    Site:
      type: object
      required: [language, texts, keybinds, currencies, guests, whispers, volume, revision]
      additionalProperties: false
      properties:
        language: *text
        texts: { type: object, additionalProperties: *text }
        keybinds: { type: object, additionalProperties: *texts }
        currencies: { type: object, additionalProperties: *text }
        guests: *flag
        whispers: *flag
        volume: *number
        revision: *text
