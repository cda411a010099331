/**
 * A small game that logs what happens in it. It takes the library as an argument and uses nothing else, so that the very
 * same function can be sent to a browser.
 */
export function startSampleGame(praline, window) {
  const { Application, DispatcherLayer, EventDispatcher, SceneNode } = praline;
  const story = [];
  const app = new Application({ window, fixedTimestep: 1 / 100 });
  const dispatcher = new EventDispatcher();
  const board = new SceneNode({ name: 'board', width: 400, height: 300 });
  const card = board.addChild(new SceneNode({ name: 'card', x: 20, y: 20, width: 60, height: 60 }));
  const layer = app.pushLayer(new DispatcherLayer(dispatcher));
  const on = (node, callbacks) =>
    dispatcher.addEventListenerWithSceneGraphPriority(new praline.EventListenerPointer(callbacks), node);
  let walked = 0;
  dispatcher.runScene(board);
  on(card, {
    onPointerEnter: () => story.push('enter'),
    onClick: ({ clickCount }) => story.push(`click ${clickCount}`),
    onLongPress: () => story.push('long press'),
    onDrag: ({ x, y }) => Object.assign(card, { x: x - 30, y: y - 30 }),
    onDragEnd: () => story.push(`dropped at ${card.x} ${card.y}`),
  });
  on(board, {
    onPinchEnd: ({ scale }) => story.push(`pinch ${scale}`),
    onWheel: ({ deltaY }) => story.push(`wheel ${deltaY}`),
  });
  layer.onUpdate = () => {
    if (app.input.isKeyPressed('ArrowRight')) walked++;
    if (app.input.wasKeyReleased('ArrowRight')) story.push(`walked ${walked}`);
  };
  const keys = new praline.EventListenerKeyboard({ onKeyTyped: ({ text }) => story.push(`typed ${text}`) });
  dispatcher.addEventListenerWithFixedPriority(keys, 1);
  app.run();
  return { app, story };
}
