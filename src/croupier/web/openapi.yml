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
  /openapi.json:
    get:
      summary: This document.
      security: []
      responses: { "200": { description: The document., content: { application/json: { schema: &object { type: object } } } } }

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
      required: [name, guest, client_seed, commands]
      additionalProperties: false
      properties: { name: *text, guest: *flag, client_seed: *text, commands: *texts }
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
        rtp: { type: [number, "null"], description: A share of 1. Null for a game of skill. }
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
        art: *texts
        limits: { type: array, items: { type: object, required: [currency, decimals, minimum, maximum] } }
    Site:
      type: object
      required: [language, texts, keybinds, currencies, guests, volume, revision]
      additionalProperties: false
      properties:
        language: *text
        texts: { type: object, additionalProperties: *text }
        keybinds: { type: object, additionalProperties: *texts }
        currencies: { type: object, additionalProperties: *text }
        guests: *flag
        volume: *number
        revision: *text
