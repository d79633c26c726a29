import { eyeError, type EyeError } from './error.js';

/** Work that the site needs done first. A function can be retried; a bare promise cannot. */
export type Task = (() => unknown) | PromiseLike<unknown>;

export interface Loading {
  done: number;
  total: number;
  /** Why a task that is not done has stopped. */
  failure?: EyeError;
}

interface Job {
  task: Task;
  done?: boolean;
  failure?: EyeError;
  timer?: ReturnType<typeof setTimeout>;
}

interface Hooks {
  onchange(loading: Loading): void;
  onerror(error: EyeError): void;
}

/** Runs the host's tasks side by side. */
export class Tasks {
  #jobs: Job[];
  #hooks?: Hooks;

  constructor(tasks: readonly Task[], hooks: Hooks) {
    this.#jobs = tasks.map((task) => ({ task }));
    this.#hooks = hooks;
  }

  /** Starts each task that has failed or has never run. */
  run(timeoutMs: number): void {
    this.#jobs.forEach((job, index) => {
      if (!job.done && (job.failure || !job.timer)) this.#start(job, `tasks[${index}]`, timeoutMs);
    });
    this.#report();
  }

  dispose(): void {
    this.#hooks = undefined;
    for (const { timer } of this.#jobs) clearTimeout(timer);
  }

  async #start(job: Job, name: string, timeoutMs: number): Promise<void> {
    const fail = (error: EyeError): void => {
      // An attempt that has been given up on may still succeed, but it cannot fail twice.
      if (job.done || job.failure || job.timer !== timer) return;
      job.failure = error;
      this.#report();
      this.#hooks?.onerror(error);
    };
    const late = (): void => fail(eyeError('timeout', `${name} took over ${timeoutMs} ms`));
    const timer = (job.timer = setTimeout(late, timeoutMs));
    job.failure = undefined;
    try {
      await (typeof job.task === 'function' ? job.task() : job.task);
      job.done = true;
      job.failure = undefined;
      this.#report();
    } catch (cause) {
      fail(eyeError('task', `${name} failed`, cause));
    } finally {
      clearTimeout(timer);
    }
  }

  #report(): void {
    this.#hooks?.onchange({
      done: this.#jobs.filter((job) => job.done).length,
      total: this.#jobs.length,
      failure: this.#jobs.find((job) => job.failure)?.failure,
    });
  }
}
