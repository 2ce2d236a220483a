// Questions are plain data, so that the window can show them and a test in Node can answer them.
import { makeState } from './observable';

export interface SolutionSummary {
  title: string;
  counts: string;
  lines: readonly string[];
}

export interface Question<Choice extends string = string> {
  title: string;
  paragraphs?: string[];
  /** Two texts to compare, solutions side by side, or a list of files, to show with the paragraphs. */
  diff?: { before: string; after: string };
  solutions?: SolutionSummary[];
  files?: readonly string[];
  /** Each choice's label. The last is the default. */
  choices: Record<Choice, string>;
  /** The label of the button that answers nothing. */
  cancel?: string;
}

export interface OpenQuestion extends Question {
  id: number;
  answer: (choice?: string) => void;
}

export class Questions {
  /** Oldest first. */
  open: readonly OpenQuestion[] = [];
  private lastId = 0;

  constructor() {
    makeState(this);
  }

  /** Resolves with the choice, or with nothing if the question is cancelled. */
  ask<Choice extends string>(question: Question<Choice>): Promise<Choice | undefined> {
    const id = ++this.lastId;
    return new Promise((resolve) => {
      const answer = (choice?: string): void => {
        this.close(id);
        resolve(choice as Choice | undefined);
      };
      this.open = [...this.open, { ...question, id, answer }];
    });
  }

  private close(id: number): void {
    this.open = this.open.filter((question) => question.id !== id);
  }
}
