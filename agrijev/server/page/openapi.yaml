openapi: 3.1.0
info: {title: AgriJev, description: "Jev's System One protocol. Fields and types that start with x_ are AgriJev's own."}
security: [{}, {key: []}]
paths:
  /v1/systemone:
    post:
      summary: Answer questions about one state
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Request"}}}
      responses:
        "200":
          description: One answer for each question
          content: {application/json: {schema: {$ref: "#/components/schemas/Response"}}}
        "422":
          description: The request is invalid or over a limit
          content: {application/json: {schema: {$ref: "#/components/schemas/Invalid"}}}
        4XX:
          description: A wrong key (401), another site (403), a body too large (413), or a full queue (429)
          content: {application/json: {schema: {$ref: "#/components/schemas/Refusal"}}}
  /v1/models:
    get:
      summary: The model that answers
      responses:
        "200":
          description: A list of one
          content: {application/json: {schema: {$ref: "#/components/schemas/Models"}}}
  /health:
    get:
      summary: Whether the engine is running
      security: []
      responses: {"200": {description: It is}, "503": {description: It has failed}}
  /metrics:
    get:
      summary: Prometheus metrics
      responses: {"200": {description: The text format}}
components:
  securitySchemes:
    key: {type: http, scheme: bearer}
  schemas:
    Content: {type: [string, object, array]}
    Description: {type: [string, object, array, "null"]}
    Probabilities: {type: object, additionalProperties: {type: number, minimum: 0, maximum: 1}}
    Request:
      type: object
      required: [model, state, questions]
      properties:
        model: {type: string, examples: [jev-latest]}
        state: {$ref: "#/components/schemas/Content"}
        questions:
          type: object
          minProperties: 1
          maxProperties: 256
          additionalProperties: {$ref: "#/components/schemas/Question"}
    Question:
      type: object
      required: [type]
      properties:
        instructions: {$ref: "#/components/schemas/Description"}
      oneOf:
        - required: [criteria]
          properties:
            type: {enum: [choice, x_multi_label]}
            criteria:
              type: object
              minProperties: 1
              maxProperties: 255
              additionalProperties: {$ref: "#/components/schemas/Description"}
        - required: [criteria]
          properties:
            type: {const: score}
            criteria: {type: array, minItems: 1, maxItems: 10, items: {$ref: "#/components/schemas/Content"}}
        - properties:
            type: {const: noul}
            criteria:
              type: [object, "null"]
              additionalProperties: false
              properties:
                "true": {$ref: "#/components/schemas/Description"}
                "false": {$ref: "#/components/schemas/Description"}
    Response:
      type: object
      required: [model, answers, usage]
      properties:
        model: {type: string}
        answers: {type: object, additionalProperties: {$ref: "#/components/schemas/Answer"}}
        usage:
          type: object
          properties: {input_tokens: {type: integer}, output_tokens: {type: integer}}
    Answer:
      type: object
      required: [type, x_needs_review, x_review_reason]
      additionalProperties: false
      properties:
        type: {enum: [choice, score, noul, x_multi_label]}
        choice: {type: string}
        score: {type: number, description: "The expected level, counted from 0"}
        legend: {type: object, additionalProperties: {$ref: "#/components/schemas/Content"}}
        noul: {type: number, description: The probability of true}
        labels: {type: array, items: {type: string}}
        probabilities: {$ref: "#/components/schemas/Probabilities"}
        confidence: {type: number, description: "How peaked the probabilities are, not the chance of being right"}
        x_needs_review: {type: boolean}
        x_review_reason: {type: [string, "null"]}
    Models:
      type: object
      required: [models]
      properties:
        models:
          type: array
          items:
            type: object
            required: [name, description, release_date]
            properties:
              name: {type: string}
              description: {type: string}
              release_date: {type: string, format: date}
              x_task: {type: object, description: The one task that the checkpoint was tuned on}
    Invalid:
      type: object
      required: [detail]
      properties:
        detail:
          type: array
          items:
            type: object
            required: [loc, msg, type]
            properties: {loc: {type: array}, msg: {type: string}, type: {type: string}}
    Refusal:
      type: object
      required: [detail]
      properties:
        detail:
          type: object
          required: [error_type, message]
          properties: {error_type: {type: string}, message: {type: string}}
