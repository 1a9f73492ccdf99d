// SQLite, for one server process.

import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setImmediate } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { type Database, DatabaseFailure, type Transaction, type Value } from "./database.js";

interface Job {
  /** Does the work, and returns what hands over its result. */
  run(): Promise<() => void>;
  fail(error: unknown): void;
}

export class SqliteDatabase implements Database {
  readonly kind = "sqlite";
  readonly #connection: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();
  readonly #sql: Transaction = {
    query: async <Row>(statement: string, values: Value[] = []) => this.#run(statement, values) as Row[],
    script: async (statements) => void guarded(() => this.#connection.exec(statements)),
  };
  #jobs: Job[] = [];
  #working: Promise<void> | null = null;

  constructor(file: string) {
    // A room holds every hidden card, so the folder is private.
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    this.#connection = guarded(() =>
      new Sqlite(file).exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"),
    );
  }

  query<Row>(statement: string, values?: Value[]): Promise<Row[]> {
    return this.transaction((sql) => sql.query<Row>(statement, values));
  }

  transaction<T>(work: (sql: Transaction) => Promise<T>): Promise<T> {
    return new Promise((resolve, fail) => {
      this.#jobs.push({ run: () => work(this.#sql).then((result) => () => resolve(result)), fail });
      this.#working ??= this.#work();
    });
  }

  /** There is no other process to hear from. */
  async listen(): Promise<void> {}

  async close(): Promise<void> {
    await this.#working;
    this.#connection.close();
  }

  /** The jobs of one turn of the event loop share a commit, and so one wait for the disk. */
  async #work(): Promise<void> {
    while (this.#jobs.length > 0) {
      await setImmediate();
      const jobs = this.#jobs.splice(0);
      try {
        for (const answer of await this.#commit(jobs)) answer();
      } catch (error) {
        for (const job of jobs) job.fail(error);
      }
    }
    this.#working = null;
  }

  async #commit(jobs: Job[]): Promise<(() => void)[]> {
    const answers: (() => void)[] = [];
    this.#run("BEGIN IMMEDIATE");
    try {
      for (const job of jobs) {
        this.#run("SAVEPOINT job");
        try {
          answers.push(await job.run());
        } catch (error) {
          // Some failures, such as a full disk, end the whole transaction.
          if (!this.#connection.inTransaction) throw error;
          this.#run("ROLLBACK TO job");
          answers.push(() => job.fail(error));
        }
        this.#run("RELEASE job");
      }
      this.#run("COMMIT");
      return answers;
    } finally {
      if (this.#connection.inTransaction) this.#run("ROLLBACK");
    }
  }

  #run(text: string, values: Value[] = []): unknown[] {
    return guarded(() => {
      const statement = this.#statements.get(text) ?? this.#connection.prepare(text);
      this.#statements.set(text, statement);
      // To SQLite, `$1` is a parameter named "1".
      const named = Object.fromEntries(values.map((value, index) => [index + 1, value]));
      if (statement.reader) return statement.all(named);
      statement.run(named);
      return [];
    });
  }
}

function guarded<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw new DatabaseFailure(error);
  }
}
