interface Described {
  label: string;
}

export interface NumberParameter extends Described {
  min: number;
  max: number;
  /** A step of 1 admits whole numbers only. */
  step: number;
  unit?: string;
  default: number;
}

export interface ChoiceParameter<Choice = string | number | boolean> extends Described {
  choices: readonly Choice[];
  default: Choice;
}

export type Parameter = NumberParameter | ChoiceParameter;
export type Schema = Record<string, Parameter>;

type Value<P> = P extends ChoiceParameter<infer Choice> ? Choice : number;
export type Values<S extends Schema> = { -readonly [Name in keyof S]: Value<S[Name]> };

/** Receives one sentence for each value that had to be replaced by its default. */
export type Complain = (message: string) => void;

function parse(parameter: Parameter, text: string): Value<Parameter> | undefined {
  if ('choices' in parameter) {
    return parameter.choices.find((choice) => String(choice).toLowerCase() === text);
  }
  const value = Number(text);
  const whole = parameter.step !== 1 || Number.isInteger(value);
  return whole && value >= parameter.min && value <= parameter.max ? value : undefined;
}

function describeRange(parameter: Parameter): string {
  if ('choices' in parameter) return `one of ${parameter.choices.join(', ')}`;
  const kind = parameter.step === 1 ? 'a whole number' : 'a number';
  return `${kind} from ${parameter.min} to ${parameter.max} ${parameter.unit ?? ''}`.trim();
}

/** Reads a prop or URL parameter. Case and spaces are forgiven, and nothing at all means the default. */
export function readValue<P extends Parameter>(
  name: string,
  parameter: P,
  given: unknown,
  complain: Complain,
): Value<P> {
  const text = String(given ?? '').trim();
  const value = text ? parse(parameter, text.toLowerCase()) : parameter.default;
  if (value === undefined) {
    const range = describeRange(parameter);
    complain(`${name} must be ${range}, not "${text}". Using ${parameter.default}.`);
  }
  return (value ?? parameter.default) as Value<P>;
}

export function readValues<S extends Schema>(
  schema: S,
  given: Readonly<Record<string, unknown>>,
  complain: Complain,
): Values<S> {
  const read = ([name, parameter]: [string, Parameter]): [string, unknown] => [
    name,
    readValue(name, parameter, given[name], complain),
  ];
  return Object.fromEntries(Object.entries(schema).map(read)) as Values<S>;
}

export function defaults<S extends Schema>(schema: S): Values<S> {
  return readValues(schema, {}, () => {});
}
