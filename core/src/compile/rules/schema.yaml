# JSON Schema for a file of rules; schema.rs adds the ruleset's own params and catalogues. No key is
# required, since any file may be a patch.
$schema: http://json-schema.org/draft-07/schema#
type: [object, "null"]
additionalProperties: false
definitions:
  code: &code {type: [string, number, boolean, array], description: A value or a Rhai expression}
  flag: &flag {type: boolean}
  word: &word {type: [string, number]}
  words: &words {type: [string, array]}
  any: &any {}
  text: &text
    type: [string, number, object, array]
    additionalProperties: false
    properties: {en: *word, fr: *word}
  # What every entry of an ordered map may say.
  placed: &placed {before: *word, after: *word}
  closed: &closed {type: [object, string, "null"], additionalProperties: false}
  codes: &codes {type: object, additionalProperties: *code}
  rates: {type: object, additionalProperties: {additionalProperties: false, properties: {aim: *code}}}
  effects:
    type: [object, string]
    additionalProperties:
      <<: *closed
      properties: {<<: *placed, stat: *word, set: *code, add: *code, multiply: *code, min: *code, max: *code, when: *code, group: *word, text: *text}
  reactions:
    type: [object, string]
    additionalProperties:
      <<: *closed
      properties: {<<: *placed, moment: *word, when: *code, do: *code, order: {type: integer}, anyone: *flag, text: *text}
  phases:
    type: [object, string]
    additionalProperties:
      <<: *closed
      properties:
        <<: *placed
        name: *text
        text: *text
        when: *code
        while: *code
        each: {const: player}
        order: *code
        turn: {enum: [until_pass, one_action, alternate, sealed]}
        simultaneous: *flag
        first: *code
        phases: {$ref: "#/definitions/phases"}
        then: *code
  entry:
    <<: *closed
    properties:
      <<: *placed
      name: *text
      text: *text
      was: *words
      reconstructed: *flag
      like: *word
      copies: {type: integer, minimum: 0}
      effects: {$ref: "#/definitions/effects"}
      on: {$ref: "#/definitions/reactions"}
properties:
  name: *text
  about: *text
  credits: *text
  licence: *text
  extends: *words
  take: *words
  library: *words
  reconstructed: *text
  changes: *words
  script: *word
  scenarios: {type: object}
  players: {type: [integer, array]}
  params: {type: object, properties: {}}
  catalogues:
    additionalProperties:
      <<: *closed
      properties:
        <<: *placed
        fields:
          additionalProperties:
            <<: *closed
            properties: {<<: *placed, name: *text, type: *word, one_of: *any, default: *any, args: *words, dice: *word, held: *flag, was: *words}
  kinds:
    additionalProperties:
      <<: *closed
      properties:
        <<: *placed
        name: *text
        named_after: *word
        lettered: *flag
        fields:
          additionalProperties:
            <<: *closed
            properties: {<<: *placed, name: *text, type: *word, one_of: *any, default: *any, held: *flag, lasting: *flag, resets: *word, was: *words}
        derived:
          additionalProperties: {additionalProperties: false, properties: {<<: *placed, all: *word, by: *word}}
  tables:
    additionalProperties: {<<: *closed, properties: {<<: *placed, dice: *word, of: *word, results: {type: object}}}
  board:
    <<: *closed
    properties:
      grid: {<<: *closed, properties: {shape: {enum: [square, hex]}, columns: {type: integer}, rows: {type: integer}}}
      places: {type: object}
      lanes:
        additionalProperties: {<<: *closed, properties: {<<: *placed, waypoints: {type: integer}, wraps: *flag}}
  stats:
    additionalProperties:
      <<: *closed
      properties: {<<: *placed, name: *text, of: *word, args: {type: object}, base: *code, round: {enum: [down, up]}, min: *code, max: *code}
  effects: {$ref: "#/definitions/effects"}
  moments:
    additionalProperties: {<<: *closed, properties: {<<: *placed, text: *text, args: *words, outcome: *word}}
  on: {$ref: "#/definitions/reactions"}
  setup: {$ref: "#/definitions/phases"}
  phases: {$ref: "#/definitions/phases"}
  actions:
    additionalProperties:
      <<: *closed
      properties:
        <<: *placed
        name: *text
        text: *text
        hint: *text
        phase: *words
        choose:
          additionalProperties: {additionalProperties: false, properties: {<<: *placed, from: *code, ask: *text, hint: *text, refusal: *text}}
        requires: *any
        cost: *codes
        was: *words
        limit: {<<: *closed, properties: {times: *code, per: {enum: [round, phase]}}}
        compulsory: *code
        quiet: *code
        anytime: *flag
        free: *flag
        do: *code
  questions:
    additionalProperties:
      <<: *closed
      properties: {<<: *placed, args: *words, ask: *text, hint: *text, options: {additionalProperties: *text}, default: *any}
  messages:
    additionalProperties: {<<: *closed, properties: {<<: *placed, args: *words, alert: *flag, en: *word, fr: *word}}
  victories:
    additionalProperties:
      <<: *closed
      properties: {<<: *placed, name: *text, text: *text, check: *words, when: *code, winners: *code}
  winners: *code
  ties: *codes
  score:
    additionalProperties: {additionalProperties: false, properties: {<<: *placed, name: *text, text: *text, points: *code}}
  groups: *codes
  curves: *codes
  search:
    <<: *closed
    properties: {iterations: {type: integer}, rounds: {type: integer}, worth: *code, clear_lead: {type: integer}, aim: {enum: [win, score]}}
  invariants: *codes
  status: *text
  views:
    additionalProperties:
      <<: *closed
      properties:
        <<: *placed
        name: *text
        lines: {additionalProperties: *text}
        rows: *code
        as: *word
        columns:
          additionalProperties: {<<: *closed, properties: {<<: *placed, name: *text, show: *text}}
  map: {<<: *closed, properties: {mark: *text, label: *text, owner: *code, shade: *code, legend: *text}}
  glossary:
    additionalProperties: {<<: *closed, properties: {<<: *placed, name: *text, text: *text, en: *word, fr: *word}}
  names: {additionalProperties: *text}
  sheets:
    additionalProperties:
      <<: *closed
      type: [object, boolean, "null"]
      properties:
        <<: *placed
        layout: {enum: [summary, board, cards, panels, table, dice, params]}
        name: *text
        notes: {additionalProperties: *text}
        new_page: *flag
        of: *code
        effects: *flag
        as: *word
        title: *text
        corner: *text
        text: *text
        lines: {additionalProperties: *text}
        fields: *words
        grids: *words
        columns:
          additionalProperties: {<<: *closed, properties: {<<: *placed, name: *text, show: *text}}
        copies: *code
        size: {type: [string, array], examples: [poker, bridge, mini, tarot, square, 60x90]}
        picture: *text
        colour: *text
        back: {type: [string, object, array]}
        unlimited: *code
        tables: *words
        mark: *text
        label: *text
        shade: *code
        legend: *text
