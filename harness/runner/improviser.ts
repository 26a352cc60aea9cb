import type { Case, Query, Reply } from '../core/case.ts';
import type { JsonObject } from '../core/json.ts';
import type { Model, ModelRequest } from '../model/model.ts';
import { scriptedModel } from '../model/script.ts';
import { adapterOfReplies } from './adapt-replies.ts';

/** Decide what the model and the user do, once they see what the agent has done. */
export interface Players {
  /** `earlier` are the replies so far. The reply's conditions must fit the request. */
  reply(request: ModelRequest, earlier: readonly Reply[]): Reply;
  query(planned: Query, turn: number, session: JsonObject | undefined): Query;
}

/** Writes a case while the reference runs it, so that the candidate can be given the same as an ordinary script. */
export class Improviser {
  private replies: Reply[] = [];
  private queries: Query[] = [];

  constructor(
    private readonly draft: Case,
    private readonly players: Players,
  ) {}

  get written(): Case {
    return { ...this.draft, queries: this.queries, model: this.replies };
  }

  /** Starts afresh, and gives the model of that run. */
  begin(): Model {
    this.replies = [];
    this.queries = [...this.draft.queries];
    const { replies } = this;
    const play = scriptedModel(replies, adapterOfReplies(true));
    return (request) => {
      replies.push(this.players.reply(request, replies));
      return play(request);
    };
  }

  readonly query = (planned: Query, turn: number, session: JsonObject | undefined): Query => {
    const query = this.players.query(planned, turn, session);
    this.queries[turn] = query;
    return query;
  };
}
