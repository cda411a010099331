import { PixiMirror } from 'praline-events/pixi';
import * as THREE from 'three';
import { Game } from '../pointer/game.js';
import { pixi, textureOf } from './pixi-stage.js';
import { ThreeGame } from './three-game.js';

// The same flat game in each renderer. An object's position is in the window's pixels, and later ones are in front.

class FlatPixi extends Game {
  dispatcher = this.world.dispatcher;
  scene = new pixi.Container();
  mirror;

  constructor() {
    super();
    this.dispatcher.runScene(null);
    this.mirror = this.createMirror();
  }

  createMirror(dispatcher = this.dispatcher, scene = this.scene) {
    return new PixiMirror(dispatcher, scene);
  }

  group(label, parent = this.scene) {
    return parent.addChild(new pixi.Container({ label }));
  }

  tile(label, [x, y, width, height], parent = this.scene) {
    return parent.addChild(new pixi.Sprite({ label, x, y, texture: textureOf(width, height) }));
  }

  put(object, parent) {
    parent.addChild(object);
  }

  follow(object, { deltaX, deltaY }) {
    object.position.set(object.x + deltaX, object.y + deltaY);
  }

  watchersOf(object) {
    return object.eventNames().length;
  }
}

class FlatThree extends ThreeGame {
  #depth = 0;

  constructor() {
    super(({ width, height }) => new THREE.OrthographicCamera(0, width, 0, height));
  }

  tile(name, [x, y, width, height], parent?) {
    const geometry = new THREE.PlaneGeometry(width, height).translate(width / 2, height / 2, 0);
    return this.place(
      name,
      new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ side: THREE.DoubleSide })),
      [x, y, (this.#depth += 0.01)],
      parent,
    );
  }

  group(name, parent?) {
    return super.group(name, undefined, parent);
  }

  put(object, parent) {
    parent.add(object);
  }

  follow(object, event) {
    object.position.copy(this.mirror.dragOf(event).position);
  }

  watchersOf(object) {
    return Object.values(object._listeners ?? {}).flat().length;
  }
}

export const GAMES = { PixiJS: FlatPixi, 'three.js': FlatThree };
