/** @import { Answer, Line, Question, Topic } from "wire" */
import { Socket } from "../socket.js";

/** @typedef {Exclude<Answer, { type: "heartbeat" }>} Reply */

/** The server, as the analysis board asks it. One question on each topic stands at a time. */
export class Oracle {
  /** @type {Map<string, { question: Question, listener: (reply: Reply) => void }>} */
  #standing = new Map();
  #lastId = 0;
  /** @type {Socket<Question, Answer>} */
  #socket;

  /** @param {(isOnline: boolean) => void} setOnline */
  constructor(setOnline) {
    this.#socket = new Socket("/api/analysis/socket", {
      lost: () => setOnline(false),
      reply: (answer) => {
        setOnline(true);
        for (const { question, listener } of [...this.#standing.values()]) {
          if (answer.type !== "heartbeat") answer.id === question.id && listener(answer);
          else if (answer.isGreeting) this.#socket.send(question);
        }
      },
    });
  }

  /**
   * It is asked again on a new connection, until it is withdrawn or replaced.
   * @param {Topic} topic
   * @param {Line} line
   * @param {(reply: Reply) => void} listener
   */
  ask(topic, line, listener) {
    const question = { id: ++this.#lastId, line, topic };
    this.#standing.set(topic.type, { question, listener });
    this.#socket.send(question);
  }

  /** @param {Topic["type"]} topic */
  withdraw(topic) {
    this.#standing.delete(topic);
  }
}
