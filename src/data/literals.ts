// The values that are written out in a script. It is parsed, and never run.
import { type AnyNode, type CallExpression, type NewExpression, parse } from 'acorn';
import { parseJson } from './json.js';
import { keyOf } from './keys.js';

const MAX_TEXT_CHARS = 100_000;
const POINT = /^(?:LatLng|latLng)$/;
const CONVERSION = /^(?:parseFloat|Number|String|freeze)$/;

/** Its arrays and objects, and the arguments of its calls. What only running could tell is `undefined`. */
export function literalsIn(code: string): unknown[] {
  const reader = new Literals();
  try {
    reader.read(programOf(code));
  } catch (error) {
    // A script that is broken, or nested past the stack, costs only its own values.
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
  }
  return reader.all();
}

function programOf(code: string): AnyNode {
  return parse(code, {
    ecmaVersion: 'latest',
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
    allowImportExportEverywhere: true,
  });
}

const isNode = (value: unknown): value is AnyNode => typeof (value as AnyNode | null)?.type === 'string';
const isScalar = (value: unknown): value is string | number => typeof value === 'string' || typeof value === 'number';

class Literals {
  private readonly found: unknown[] = [];
  /** Only values with no parts to multiply are remembered, so the result is no larger than the script. */
  private readonly names = new Map<string, unknown>();
  private readonly points = new WeakSet<object>();

  /** Variables may be a place's parts too: `var lat = 53.8`. */
  all(): unknown[] {
    const parts = [...this.names].filter(
      ([name, value]) => isScalar(value) && /^l(?:at|ong)itude$/.test(keyOf(name).role ?? '') && name.length > 1,
    );
    return parts.length ? [...this.found, Object.fromEntries(parts)] : this.found;
  }

  read(node: AnyNode | null | undefined): unknown {
    switch (node?.type) {
      case undefined:
        return undefined;
      case 'Literal':
        return node.regex || node.bigint ? undefined : node.value;
      case 'Identifier':
        return this.names.get(node.name);
      case 'TemplateLiteral':
        return this.joined(node.quasis.flatMap(({ value }, at) => [value.cooked, this.kept(node.expressions[at])]));
      case 'UnaryExpression': {
        const value = this.kept(node.argument);
        if (!isScalar(value)) return undefined;
        return node.operator === '!' ? !value : node.operator === '-' ? -value : undefined;
      }
      case 'BinaryExpression': {
        const parts = [this.kept(node.left), this.kept(node.right)];
        return node.operator === '+' && parts.some((part) => typeof part === 'string') ? this.joined(parts) : undefined;
      }
      case 'ArrayExpression':
        return node.elements.map((element) => this.read(element));
      case 'ObjectExpression':
        return Object.fromEntries(
          node.properties.flatMap((property) => {
            if (property.type !== 'Property') return [];
            const { key, value } = property;
            return [[key.type === 'Identifier' ? key.name : String(this.read(key)), this.read(value)]];
          }),
        );
      case 'VariableDeclarator':
        return this.bind(node.id, this.kept(node.init));
      case 'AssignmentExpression':
        return this.bind(node.left, this.kept(node.right));
      case 'CallExpression':
      case 'NewExpression':
        return this.resultOf(node);
      default:
        for (const part of Object.values(node as object))
          for (const child of Array.isArray(part) ? part : [part]) if (isNode(child)) this.kept(child);
        return undefined;
    }
  }

  /** A value that is no part of another. */
  private kept(node: AnyNode | null | undefined): unknown {
    const value = this.read(node);
    if (typeof value === 'object' ? value : typeof value === 'string' && /^\[\s*\{/.test(value)) this.found.push(value);
    return value;
  }

  private bind(target: AnyNode, value: unknown): undefined {
    const isWhole = typeof value !== 'object' || value === null || this.points.has(value);
    if (target.type === 'Identifier') this.names.set(target.name, isWhole ? value : undefined);
  }

  private joined(parts: unknown[]): string {
    return parts.filter(isScalar).join('').slice(0, MAX_TEXT_CHARS);
  }

  private resultOf({ callee, arguments: given }: CallExpression | NewExpression): unknown {
    const values = given.map((argument) => this.read(argument));
    const [first, second] = values;
    const called = callee.type === 'MemberExpression' ? callee.property : callee;
    const name = called.type === 'Identifier' ? called.name : '';
    if (name === 'parse' && typeof first === 'string') return parseJson(first);
    if (CONVERSION.test(name)) return first;
    if (POINT.test(name)) {
      const point = { lat: first, lng: second };
      this.points.add(point);
      return point;
    }
    // A framework's state may be one function, which is handed the values that it repeats.
    if (callee.type === 'FunctionExpression' || callee.type === 'ArrowFunctionExpression')
      for (const [at, parameter] of callee.params.entries()) this.bind(parameter, values[at]);
    this.kept(callee);
    if (values.length > 2) this.found.push(values);
    else this.found.push(...values.filter((value) => typeof value === 'object' && value));
    return undefined;
  }
}
