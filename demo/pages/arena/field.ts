import { ActionMap, BindingLabels, DispatcherLayer, EventDispatcher, EventListenerPointer } from 'praline-events';
import { LocalPlayers, SceneNode, type GameWindow, type Player } from 'praline-events';
import { Controls, initialDevice, JOIN_KEYS } from './controls.js';
import { drawHero, drawMatch, type Context } from './draw.js';
import { Match, type Hero } from './match.js';
import { TouchControls } from './touch-controls.js';

const PAUSE = { button: [{ key: 'Escape' }, { padButton: 'start' }] } as const;

interface Seat {
  readonly hero: Hero;
  readonly controls: Controls;
  readonly player: Player | undefined;
}

/** The layer that turns the players' actions into a match. It sends "pause" to ask for the menu. */
export class Field extends DispatcherLayer<{ pause: undefined }> {
  readonly root = new SceneNode();
  /** Any device can pause, whoever it belongs to. */
  readonly shared = new ActionMap(this.dispatcher, { pause: PAUSE }, { initialDevice });
  match: Match;
  seats: Seat[] = [];
  playerCount: 1 | 2 = 1;
  isPaused = false;
  readonly #window: GameWindow;
  readonly #context: Context;
  readonly #labels = new BindingLabels(this.shared);
  readonly #touch = this.root.addChild(new TouchControls(this.pause.bind(this)));
  #lobby: LocalPlayers | null = null;

  constructor(window: GameWindow, context: Context) {
    super(new EventDispatcher(), { name: 'field' });
    this.#window = window;
    this.#context = context;
    this.match = new Match(window);
    this.dispatcher.runScene(this.root);
    this.shared.listen('pause', { onPressed: this.pause.bind(this) });
    const onPointerDown = () => this.#lobby?.joinByTouch();
    this.root.addListener(new EventListenerPointer({ pointerTypes: ['touch', 'pen'], onPointerDown }));
    this.start(1);
  }

  get status(): string {
    const pause = this.shared.lastDevice === 'touch' ? '' : ` · Pause: ${this.#labels.prompt('pause') ?? ''}`;
    const lines = this.seats.map(({ controls, player }) => {
      if (!player) return controls.prompts;
      return `Player ${player.index + 1} · ${player.isConnected ? controls.prompts : 'Plug your pad in again.'}`;
    });
    if (this.seats.length < this.playerCount) lines.push("To join, press Space, Enter or a pad's button, or tap.");
    return [`Score ${this.match.score}${pause}`, ...lines].join('\n');
  }

  /** One player may use any device. Two players each join with their own. */
  start(playerCount: 1 | 2): void {
    for (const { controls } of this.seats.splice(0)) controls.dispose();
    this.#lobby?.dispose();
    this.playerCount = playerCount;
    this.match = new Match(this.#window);
    const options = { max: 2, joinKeys: JOIN_KEYS, onJoin: this.#seat.bind(this) };
    this.#lobby = playerCount === 2 ? new LocalPlayers(this.dispatcher, options) : null;
    if (playerCount === 1) this.#seat();
  }

  pause(): void {
    this.dispatcher.dispatchCustomEvent('pause');
  }

  override onUpdate(seconds: number): void {
    this.#touch.layOut(this.#window.width, this.#window.height);
    if (this.isPaused) return;
    for (const seat of this.seats) if (seat.hero.lives > 0) this.#steer(seat, seconds);
    // The wasps wait until everyone has joined and has a pad.
    if (this.seats.filter(({ player }) => player?.isConnected ?? true).length < this.playerCount) return;
    const stung = this.match.update(seconds);
    for (const { hero, controls } of this.seats) if (stung.includes(hero)) controls.rumble({ seconds: 0.3 });
    if (this.match.isOver) this.pause();
  }

  override onRender(): void {
    drawMatch(this.#context, this.match);
    this.seats.forEach(({ hero, controls }, index) => {
      if (hero.lives > 0) drawHero(this.#context, hero, index, controls.progress('charge'));
    });
    this.#touch.draw(
      this.#context,
      this.seats.some(({ controls }) => controls.lastDevice === 'touch'),
    );
  }

  #seat(player?: Player): void {
    this.seats.push({ hero: this.match.addHero(), controls: new Controls(this.dispatcher, player), player });
  }

  #steer({ hero, controls }: Seat, seconds: number): void {
    const move = controls.vector('move');
    const mouse = controls.aimsWithMouse && this.application?.input.pointerPosition;
    let aim = controls.isPressed('aim') ? controls.vector('aim') : move;
    if (mouse) aim = { x: mouse.x - hero.x, y: mouse.y - hero.y };
    if (aim.x || aim.y) hero.angle = Math.atan2(aim.y, aim.x);
    this.match.walk(hero, move, seconds);

    // A hold is released only if it was completed, so letting go early fires nothing.
    if (controls.wasReleased('charge')) {
      this.match.shoot(hero, true);
      controls.rumble({ seconds: 0.1, strong: 0.4 });
    } else if (hero.reload === 0 && controls.progress('charge') === 0) {
      // The buffer keeps a quick click that comes while the gun is reloading.
      if (controls.consume('fire') || controls.isPressed('fire') || controls.isPressed('aim'))
        this.match.shoot(hero, false);
    }
  }
}
