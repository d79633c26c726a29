// General minifiers want whole programs. These shaders are pieces that are joined at run time, so
// they are renamed together, each name the same way in every piece. No arithmetic is rewritten.

const TOKEN = /#include \S+|#\w+( \w+\(?)?|".*?"|(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\w*|\.?\w+|[-+]+|\S/g;
const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const LITERAL_CONSTANT =
  /const (?:float|int|vec\d|mat2) (\w+) = (-?[\d.]+|(?:vec\d|mat2)\([-\d., ]+\));/g;
const LITERAL_COMPONENT = /\bvec\d\((-?\d*\.\d*(?:, ?-?\d*\.\d*)+)\)\.([xyzwrgba])\b/g;
const DECLARATION_RUN =
  /(?<=^|[;{}])((?:\w+ )?(?:float|int|vec\d) )[^;{}]+(?:;\1\w+(?=[=,;])[^;{}]*)+/g;
const BUILT_IN_TYPE = /^(void|bool|u?int|float|[biu]?vec\d|mat\d(x\d)?|sampler2D)$/;
const NAME = /^[a-z_]\w*$/i;
/** In tokens joined by spaces, a variable that is set or stepped. */
const WRITTEN =
  /(?<![.\w])\w+(?=( \.\w+| \[[^;]*?\])* (([-+*/%&|^] |< < |> > )?=(?! =)|\+\+|--))|(?<=(\+\+|--) )\w+/g;
/** What could make the code after it run more or less often than once. */
const CONTROL = /^([{}?&|\n]|if|else|for|while|do|case|default)$/;
const SWIZZLE = /^([xyzw]{1,4}|[rgba]{1,4}|[stpq]{1,4})$/;
const LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const LOWER = LETTERS.slice(0, 26);
// Lower case first: the fewer letters in use, the better the text compresses.
const PAIRS = [LOWER, LETTERS.slice(26)].flatMap((seconds) =>
  LOWER.flatMap((first) => seconds.map((second) => first + second)),
);
const KEYWORD_PAIRS = ['do', 'if', 'in'];

/** The one number that a swizzle takes from a list of them. */
function component(_, list, letter) {
  return ` ${list.split(',')['xyzwrgba'.indexOf(letter) % 4]}`;
}

/** The constants that are plain literals, less those whose names this text declares twice. */
function literals(text) {
  const declaredOnce = (name) =>
    text.match(new RegExp(`\\b${name}\\s*=(?!=)|(float|int|vec\\d|#define) ${name}\\b(?! =)`, 'g'))
      .length === 1;
  return new Map(
    [...text.matchAll(LITERAL_CONSTANT)]
      .filter(([, name]) => name === name.toUpperCase() && declaredOnce(name))
      .map(([, name, value]) => [name, value.replace(/^-/, ' -')]),
  );
}

/** Writes out each literal constant. Files may share its name if each that uses it declares its own. */
function inlineConstants(sources) {
  const shared = literals(sources.join('\n'));
  const own = sources.map(literals);
  const isPrivate = ([name]) =>
    sources.every((source, at) => own[at].has(name) || !new RegExp(`\\b${name}\\b`).test(source));
  return sources.map((source, at) => {
    const values = new Map([...shared, ...[...own[at]].filter(isPrivate)]);
    return source
      .replace(LITERAL_CONSTANT, (declaration, name) => (values.has(name) ? '' : declaration))
      .replace(/".*?"|\w+/g, (word) => values.get(word) ?? word)
      .replace(LITERAL_COMPONENT, component);
  });
}

/** A directive keeps a line to itself. An include, which the compiler never sees, ends in `;`. */
function tokenise(line) {
  const tokens = line.match(TOKEN) ?? [];
  if (tokens[0]?.startsWith('#include')) return [tokens[0], ';'];
  return tokens[0]?.startsWith('#') ? ['\n', ...tokens, '\n'] : tokens;
}

/** Splits a file into its top-level declarations, each a list of tokens. */
function parse(source) {
  const declarations = [[]];
  let depth = 0;
  for (const line of source.split('\n')) {
    for (const token of tokenise(line)) {
      declarations.at(-1).push(token);
      depth += Number(token === '{') - Number(token === '}');
      if (!depth && /^[;}\n]$/.test(token)) declarations.push([]);
    }
  }
  return declarations;
}

/** The names that follow a type, or a comma in a list of variables. */
function declaredNames(tokens, structs) {
  const isType = (token) => BUILT_IN_TYPE.test(token) || structs.has(token);
  let depth = 0;
  let listDepth = -1;
  return tokens.filter((token, at) => {
    depth += Number(token === '(') - Number(token === ')');
    if (token === ';' || token === '{' || depth < listDepth) listDepth = -1;
    const listed = depth === listDepth && tokens[at - 1] === ',' && /^[=,;[]$/.test(tokens[at + 1]);
    const declared = NAME.test(token) && (listed || isType(tokens[at - 1]));
    if (declared) listDepth = depth;
    return declared;
  });
}

function isFunction(tokens) {
  return tokens.at(-1) === '}' && tokens[0] !== 'struct';
}

function written(tokens) {
  return tokens.join(' ').match(WRITTEN) ?? [];
}

/** Whether code changes anything but the variables `own`. A macro's call is taken to. */
function hasEffects(tokens, own, effectful) {
  return (
    tokens.some((token) => effectful.has(token)) ||
    /\b[A-Z_]{2,} \(/.test(tokens.join(' ')) ||
    written(tokens).some((name) => !own.includes(name))
  );
}

/** The keywords and functions that have effects. */
function effectfulWords(functions, structs) {
  const words = new Set(['out', 'inout', 'discard', 'modf']);
  for (let known = 0; known < words.size;) {
    known = words.size;
    for (const tokens of functions) {
      const own = declaredNames(tokens, structs);
      if (hasEffects(tokens, own, words)) words.add(own[0]);
    }
  }
  return words;
}

/** An expression's tokens, less each opening bracket and what it encloses. */
function outermost(tokens) {
  let depth = 0;
  return tokens.filter((token) => !(depth += /^[([]/.test(token) - /^[)\]]/.test(token)));
}

/** Puts an expression in the place of one token, in brackets unless it needs none. */
function substitute(tokens, at, value) {
  const alone = /([(,]|[^=!<>]=|return)[),;]$/.test(
    tokens[at - 2] + tokens[at - 1] + tokens[at + 1],
  );
  const bare = alone || /^[\w.)\]]+$/.test(outermost(value).join(''));
  return tokens.toSpliced(at, 1, ...(bare ? value : ['(', ...value, ')']));
}

/** Writes out each local that is read once, if nothing on the way there could change its value. */
function inlineLocals(tokens, structs, effectful) {
  const own = declaredNames(tokens, structs).slice(1);
  for (let at = tokens.length - 3; at > 0; at--) {
    const [before, , name, equals] = tokens.slice(at - 1);
    if (!/^[;{}]$/.test(before) || !own.includes(name) || equals !== '=') continue;
    const [end, use] = [tokens.indexOf(';', at), tokens.lastIndexOf(name)];
    const value = tokens.slice(at + 3, end);
    const span = tokens.slice(at + 3, tokens.indexOf(';', use));
    const readOnce =
      use > end && tokens[use + 1] !== '(' && tokens.filter((token) => token === name).length === 2;
    // The compiler would fold a constant, and might round it differently.
    const varies = value.some((token, index) => /^[a-z]/.test(token) && value[index + 1] !== '(');
    const movable =
      !outermost(value).includes(',') &&
      !tokens.slice(end, use).some((token) => CONTROL.test(token)) &&
      !written(span).some((set) => set === name || value.includes(set)) &&
      !hasEffects(span, own, effectful);
    if (readOnce && varies && movable) {
      tokens = substitute(tokens, use, value).toSpliced(at, end + 1 - at);
    }
  }
  return tokens;
}

function globalNames(tokens, structs) {
  if (tokens[0] === 'struct') return tokens[1];
  if (isFunction(tokens)) return tokens[tokens.indexOf('(') - 1];
  if (tokens[0]?.startsWith('#define')) return tokens[0].split(/\W/)[2];
  return declaredNames(tokens, structs);
}

/** Gives each name the first spare one that no other in its scopes has. Reused names compress well. */
function shortNames(scopes, spare) {
  const short = new Map();
  for (const name of new Set(scopes.flat())) {
    const rivals = scopes.filter((scope) => scope.includes(name)).flat();
    const taken = new Set(rivals.map((rival) => short.get(rival)));
    short.set(
      name,
      spare.find((candidate) => !taken.has(candidate)),
    );
  }
  return short;
}

/** New names for what files share: one table for globals, and one for the fields of structs. */
function sharedNames(files, isPublic, programs) {
  const records = files.flat().filter(([first]) => first === 'struct');
  const structs = new Set(records.map(([, name]) => name));
  const fields = records.map((tokens) =>
    declaredNames(tokens.slice(2), structs).filter((name) => !SWIZZLE.test(name)),
  );
  const declared = files.map((file) =>
    file.flatMap((tokens) => globalNames(tokens, structs)).filter((name) => !isPublic(name)),
  );
  const scopes = programs.map((program) => program.flatMap((file) => declared[file]));
  const taken = new Set([...KEYWORD_PAIRS, ...files.flat(2)]);
  const pairs = PAIRS.filter((name) => !taken.has(name));
  return {
    structs,
    globals: shortNames(scopes, pairs),
    fields: shortNames(
      fields,
      LETTERS.filter((letter) => !SWIZZLE.test(letter)),
    ),
  };
}

function rename(tokens, { structs, globals, fields }) {
  const declared = isFunction(tokens) ? new Set(declaredNames(tokens, structs)) : [];
  // The first name that a function declares is its own.
  const own = [...declared].slice(1);
  const locals = new Map(own.map((name, index) => [name, LETTERS[index]]));
  return tokens.map((token, at) => {
    if (/^#(define|ifn?def) /.test(token)) {
      return token.replace(/(?<= )\w+/, (name) => globals.get(name) ?? name);
    }
    if (/^\.[a-z]/i.test(token)) return `.${fields.get(token.slice(1)) ?? token.slice(1)}`;
    if (/^\d+\.\d*$/.test(token)) return token.replace(/0+$/, '').replace(/^0(?=\.\d)/, '');
    if (tokens[0] === 'struct' && at > 1 && !structs.has(token)) return fields.get(token) ?? token;
    // A variable may share its name with a built-in function.
    return (tokens[at + 1] !== '(' && locals.get(token)) || globals.get(token) || token;
  });
}

/** A vector's constructor converts its arguments, so a whole number there needs no point. */
function dropPoints(tokens) {
  const callers = [];
  return tokens.map((token, at) => {
    if (token === '(') callers.push(tokens[at - 1]);
    if (token === ')') callers.pop();
    const around = tokens[at - (tokens[at - 1] === '-' ? 2 : 1)] + tokens[at + 1];
    const isArgument = /^(vec|mat)\d$/.test(callers.at(-1)) && /^[(,][,)]$/.test(around);
    return isArgument ? token.replace(/^(\d+)\.$/, '$1') : token;
  });
}

/** Joins tokens with a space only where they would otherwise fuse. */
function print(tokens) {
  const fuse = (left = '', right) =>
    /^#.*\w$/.test(left) || /^(\w\w|\+\+|--|"")$/.test(left.slice(-1) + right[0]);
  return tokens
    .map((token, at) => (fuse(tokens[at - 1], token) ? ` ${token}` : token))
    .join('')
    .replace(/ ?\n+/g, '\n');
}

/** Makes one list of each run of declarations that share a type. */
function joinDeclarations(text) {
  return text.replace(DECLARATION_RUN, (run, type) => run.replaceAll(`;${type}`, ','));
}

/**
 * Minifies a set of shader files. Global names for which `isPublic` holds are kept. Each of
 * `programs` lists, by number, files that are compiled together.
 */
export function minifyGlsl(sources, isPublic, programs = [[...sources.keys()]]) {
  const files = inlineConstants(sources.map((source) => source.replace(COMMENT, ''))).map(parse);
  const names = sharedNames(files, isPublic, programs);
  const effectful = effectfulWords(files.flat().filter(isFunction), names.structs);
  const shorten = (tokens) =>
    rename(isFunction(tokens) ? inlineLocals(tokens, names.structs, effectful) : tokens, names);
  return files.map((file) => joinDeclarations(print(dropPoints(file.flatMap(shorten)))));
}
