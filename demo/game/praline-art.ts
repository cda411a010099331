import { blend, fill, stroke, traceCircle, traceFrill, type Context } from '../ui/paint.js';
import type { Praline } from './puzzle.js';

/** Light, body, side and topping. */
const COATS = {
  dark: ['#7d4a35', '#3d1e14', '#1e0d08', '#f0c96f'],
  white: ['#fffdf3', '#f0dcb2', '#bfa172', '#6b3a22'],
  ruby: ['#ff9db2', '#d6456c', '#8e2344', '#fff0f0'],
  pistachio: ['#d3e8a0', '#8fb356', '#587430', '#45602a'],
  caramel: ['#f7bd6a', '#cf7c26', '#874a12', '#fff6e0'],
} as const;

const OUTLINES: Record<Praline['shape'], (context: Context) => void> = {
  round: (context) => {
    traceCircle(context, 0, 0, 29);
  },
  square: (context) => {
    context.roundRect(-25, -25, 50, 50, 7);
  },
  heart: (context) => {
    context.moveTo(0, 31);
    context.bezierCurveTo(-54, -4, -20, -44, 0, -17);
    context.bezierCurveTo(20, -44, 54, -4, 0, 31);
  },
  diamond: (context) => {
    context.moveTo(-15.5, -19.5);
    context.arcTo(0, -39, 31, 0, 4);
    context.arcTo(31, 0, 0, 39, 4);
    context.arcTo(0, 39, -31, 0, 4);
    context.arcTo(-31, 0, 0, -39, 4);
    context.arcTo(0, -39, 31, 0, 4);
    context.closePath();
  },
  flower: (context) => {
    traceFrill(context, 32, 6, 11);
  },
};

/** Each flavour has a topping of its own, so that nobody has to tell them apart by colour. */
const TOPPINGS: Record<Praline['flavour'], (context: Context) => void> = {
  dark: (context) => {
    for (let fleck = 0; fleck < 7; fleck++) {
      const reach = 5.5 * Math.sqrt(fleck);
      context.rect(reach * Math.cos(fleck * 2.4), reach * Math.sin(fleck * 2.4), 0.8, 0.8);
    }
  },
  white: (context) => {
    for (const x of [-12, 0, 12]) {
      context.moveTo(x + 14, -36);
      context.quadraticCurveTo(x - 5, -4, x - 10, 36);
    }
  },
  ruby: (context) => {
    for (let turn = 0; turn < 13; turn += 0.3) context.lineTo(Math.cos(turn) * turn, Math.sin(turn) * turn);
  },
  pistachio: (context) => {
    context.ellipse(0, 0, 12, 6.5, -0.8, 0, 2 * Math.PI);
    context.lineTo(-8, 9);
  },
  caramel: (context) => {
    for (const y of [-5, 5]) {
      context.moveTo(-13, y);
      context.bezierCurveTo(-4, y - 10, 4, y + 10, 13, y);
    }
  },
};

/** Draws a praline in its paper cup, round the origin. A fixed one has a gold cup. */
export function drawPraline(
  context: Context,
  { shape, flavour, isFixed }: Pick<Praline, 'shape' | 'flavour' | 'isFixed'>,
  radius: number,
): void {
  const [light, body, side, topping] = COATS[flavour];
  const cup = isFixed ? ['#5d3f12', '#9c742c', '#f0cf82'] : ['#6b4a38', '#b08c70', '#dcc0a0'];
  traceFrill(context, radius, 24, 3.5);
  fill(context, blend(context.createRadialGradient(0, 0, radius - 16, 0, 0, radius), ...cup));
  stroke(context, '#00000055', 1);

  const trace = (down: number): void => {
    context.translate(0, down);
    context.beginPath();
    OUTLINES[shape](context);
  };
  trace(3);
  stroke(context, '#00000033', 5);
  fill(context, side);
  trace(-5);
  fill(context, blend(context.createRadialGradient(-11, -14, 2, -4, -4, 36), light, body));
  stroke(context, blend(context.createLinearGradient(-20, -24, 10, 20), '#ffffff99', '#ffffff00'), 1.5);
  context.clip();
  context.beginPath();
  TOPPINGS[flavour](context);
  stroke(context, topping, 2.6);
}
