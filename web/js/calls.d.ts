// The signatures of `ask` and `api`, looked up by name in the types that `npm run generate` writes.

/** Refuses any name that `Wanted` lacks. TypeScript does so by itself only for a literal with no spread. */
type Only<Given, Wanted> = Given & Record<Exclude<keyof Given, keyof Wanted>, never>;
/** A last parameter, which may be left out if nothing in `Wanted` is required. */
type Last<Given, Wanted> = Partial<Wanted> extends Wanted ? [given?: Given] : [given: Given];

type Arguments<Name extends keyof Game.Requests> = Game.Requests[Name]["arguments"];

export type Ask = <Name extends keyof Game.Requests, Given extends Arguments<Name>>(
  request: Name,
  ...values: Last<Only<Given, Arguments<Name>>, Arguments<Name>>
) => Game.Requests[Name]["reply"];

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
type Operation<M extends Method, Path extends string> = Server.paths[`/api${Path}` &
  keyof Server.paths][Lowercase<M>];
type UnderApi<Full> = Full extends `/api${infer Path}` ? Path : never;
type PathFor<M extends Method> = UnderApi<
  keyof {
    [Full in keyof Server.paths as Server.paths[Full][Lowercase<M>] extends object ? Full : never]: Full;
  }
>;

type Json<Body> = { content: { "application/json": Body } };
type Parameter<Op, Place extends string> = Op extends { parameters: { [_ in Place]?: infer Values } }
  ? NonNullable<Values>
  : never;
/** `api` leaves out a query value that is null. */
type Query<Op> = { [Name in keyof Parameter<Op, "query">]: Parameter<Op, "query">[Name] | null };
type Body<Op> = Op extends { requestBody?: Json<infer Fields> } ? NonNullable<Fields> : never;
type Call<Op> = { token?: string; keepalive?: boolean } & (Op extends { parameters: { path: infer P } }
  ? { path: P }
  : unknown) &
  (Op extends { parameters: { query: object } } ? { query: object } : unknown) &
  (Op extends { requestBody: object } ? { body: object } : unknown);

/** A field with a default is optional in the schema, but always sent. */
type Sent<Response> = Response extends Json<infer Fields> ? Required<Exclude<Fields, Server.Waiting>> : never;
type Reply<Op> = Op extends { responses: infer Responses }
  ?
      | Sent<Responses[(200 | 201) & keyof Responses]>
      | ([(202 | 204) & keyof Responses] extends [never] ? never : null)
  : never;

export type Api = <
  M extends Method,
  Path extends PathFor<M>,
  Q extends Query<Operation<M, Path>>,
  B extends Body<Operation<M, Path>>,
>(
  method: M,
  route: Path,
  ...call: Last<
    Call<Operation<M, Path>> & {
      query?: Only<Q, Query<Operation<M, Path>>>;
      body?: Only<B, Body<Operation<M, Path>>>;
    },
    Call<Operation<M, Path>>
  >
) => Promise<Reply<Operation<M, Path>>>;
