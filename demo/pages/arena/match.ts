// The rules, which know nothing of input or drawing.
import type { Point } from 'praline-events';

export interface Body {
  x: number;
  y: number;
  radius: number;
}

export interface Hero extends Body {
  /** Where it aims, in radians. */
  angle: number;
  lives: number;
  /** The seconds until it can fire again. */
  reload: number;
}

interface Shot extends Body {
  angle: number;
  isCharged: boolean;
}

// In pixels a second.
const HERO_SPEED = 240;
const SHOT_SPEED = 620;
const WASP_SPEED = 55;
const RELOAD_SECONDS = 0.18;

export class Match {
  readonly heroes: Hero[] = [];
  shots: Shot[] = [];
  wasps: Body[] = [];
  score = 0;
  readonly #size: { readonly width: number; readonly height: number };
  #nextWasp = 2;

  constructor(size: { readonly width: number; readonly height: number }) {
    this.#size = size;
  }

  get isOver(): boolean {
    return this.heroes.length > 0 && this.heroes.every(({ lives }) => lives === 0);
  }

  addHero(): Hero {
    const x = this.#size.width / 2 + 70 * this.heroes.length;
    const hero = { x, y: this.#size.height / 2, radius: 16, angle: 0, lives: 3, reload: 0 };
    this.heroes.push(hero);
    return hero;
  }

  walk(hero: Hero, direction: Point, seconds: number): void {
    const within = (value: number, size: number) => Math.max(hero.radius, Math.min(value, size - hero.radius));
    hero.x = within(hero.x + direction.x * HERO_SPEED * seconds, this.#size.width);
    hero.y = within(hero.y + direction.y * HERO_SPEED * seconds, this.#size.height);
    hero.reload = Math.max(0, hero.reload - seconds);
  }

  /** A charged shot is large, and goes through every wasp in its way. */
  shoot(hero: Hero, isCharged: boolean): void {
    this.shots.push({ x: hero.x, y: hero.y, radius: isCharged ? 34 : 5, angle: hero.angle, isCharged });
    hero.reload = RELOAD_SECONDS;
  }

  /** Returns the heroes that were stung. */
  update(seconds: number): Hero[] {
    const { width, height } = this.#size;
    if ((this.#nextWasp -= seconds) < 0) {
      this.#nextWasp = 0.3 + 30 / (20 + this.score);
      const wasp = { x: width / 2, y: height / 2, radius: 13 };
      advance(wasp, Math.random() * 2 * Math.PI, Math.hypot(width, height) / 2);
      this.wasps.push(wasp);
    }
    for (const shot of this.shots) advance(shot, shot.angle, SHOT_SPEED * seconds);
    this.shots = this.shots.filter((shot) => {
      const hits = this.#removeWaspsAt(shot);
      this.score += hits;
      return (shot.isCharged || hits === 0) && distance(shot, { x: 0, y: 0 }) < width + height;
    });
    const living = this.heroes.filter(({ lives }) => lives > 0);
    for (const wasp of this.wasps) {
      const [prey] = living.toSorted((a, b) => distance(a, wasp) - distance(b, wasp));
      if (prey) advance(wasp, Math.atan2(prey.y - wasp.y, prey.x - wasp.x), (WASP_SPEED + this.score) * seconds);
    }
    const stung = living.filter((hero) => this.#removeWaspsAt(hero) > 0);
    for (const hero of stung) hero.lives--;
    return stung;
  }

  #removeWaspsAt(body: Body): number {
    const before = this.wasps.length;
    this.wasps = this.wasps.filter((wasp) => distance(wasp, body) > wasp.radius + body.radius);
    return before - this.wasps.length;
  }
}

function advance(body: Body, angle: number, pixels: number): void {
  body.x += Math.cos(angle) * pixels;
  body.y += Math.sin(angle) * pixels;
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
