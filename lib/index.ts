export { AutoreleasePool } from './core/autorelease-pool.js';
export type { ErrorHandler } from './core/errors.js';
export type { Matrix, Point, Rect } from './core/geometry.js';
export { Ref } from './core/ref.js';

export { circleShape, polygonShape, type HitShape } from './scene/hit-shape.js';
export { SceneNode, type SceneNodeOptions } from './scene/scene-node.js';

export { EventAcceleration, type AccelerationInit } from './events/event-acceleration.js';
export { EventApp, type AppEventType } from './events/event-app.js';
export type { EventKinds } from './events/event-base.js';
export { EventCategory } from './events/event-category.js';
export {
  EventController,
  type ControllerAxis,
  type ControllerButton,
  type ControllerEventType,
  type ControllerInit,
} from './events/event-controller.js';
export { EventCustom } from './events/event-custom.js';
export { EventFocus, type EventFocusCommand, type EventReveal } from './events/event-focus.js';
export type { InputInit } from './events/event-input.js';
export { EventKeyboard, type KeyboardEventType, type KeyboardInit } from './events/event-keyboard.js';
export { EventMouse, type MouseButton, type MouseEventType, type MouseInit } from './events/event-mouse.js';
export { EventText, type TextInit } from './events/event-text.js';
export { EventTextChange, type TextChangeInit } from './events/event-text-change.js';
export { EventTouch, type TouchEventType } from './events/event-touch.js';
export { EventWindow, type WindowEventType, type WindowInit } from './events/event-window.js';
export { GameEvent, type EventOfType, type EventType } from './events/game-event.js';
export { TouchPoint, type PointerType, type TouchPointInit } from './events/touch-point.js';

export { CallbackListener, type ListenerOptions } from './listeners/callback-listener.js';
export { EventListenerAcceleration } from './listeners/listener-acceleration.js';
export { EventListenerApp } from './listeners/listener-app.js';
export { EventListenerController } from './listeners/listener-controller.js';
export { EventListenerCustom } from './listeners/listener-custom.js';
export { EventListenerKeyboard } from './listeners/listener-keyboard.js';
export { EventListenerMouse } from './listeners/listener-mouse.js';
export { EventListenerTouchAllAtOnce } from './listeners/listener-touch-all-at-once.js';
export { EventListenerTouchOneByOne } from './listeners/listener-touch-one-by-one.js';
export { EventListenerWindow } from './listeners/listener-window.js';
export { defineListenerKind, Listener, type ListenerType } from './listeners/listener.js';
export type { DispatchObserver } from './listeners/observer.js';
export { AFTER_SCENE, type Place } from './listeners/order.js';
export type { AddOptions, ListenerID, Registration } from './listeners/registration.js';
export type { LayerLink, ListenerKind, ListenerKindInit, Route, RouteHost, Turn } from './listeners/route.js';
export { Pairing, type Hold } from './devices/pairing.js';

export {
  EventDispatcher,
  type AnyDispatcher,
  type CustomListenerOptions,
  type DispatcherOptions,
} from './dispatch/event-dispatcher.js';
export type { WindowFeedback } from './devices/window-feedback.js';

export { setPicker, type Picker } from './picking/picker.js';
export type { Arena, ArenaEntry, Gesture, Press, Recognizer } from './gestures/arena.js';
export type { GestureSettings } from './gestures/settings.js';
export { EventPointer, type Hit, type PointerEventType } from './events/event-pointer.js';
export type { FocusRole } from './focus/focus-description.js';
export type { FocusDirection, FocusMove } from './focus/focus-keys.js';
export { FocusManager } from './focus/focus-manager.js';
export { nodesAt, nodesIn } from './picking/hit-test.js';
export { EventListenerFocus } from './focus/listener-focus.js';
export { EventListenerPointer } from './pointer/listener-pointer.js';

export type { ActionCallbacks, ActionChange } from './actions/action.js';
export { ActionMap } from './actions/action-map.js';
export type { ActionMapOptions, DeviceOptions } from './actions/action-map-options.js';
export type {
  ActionDefinition,
  AxisBinding,
  Binding,
  BindingPart,
  ButtonBinding,
  Control,
  Timing,
  VectorBinding,
} from './actions/bindings.js';
export type { SkippedBinding } from './actions/bindings-file.js';
export { captureControl, type CaptureOptions } from './actions/capture-control.js';
export type { Clash } from './actions/clashes.js';
export type { InputDevice } from './actions/held-controls.js';
export { BindingLabels } from './actions/labels.js';
export { LocalPlayers, type LocalPlayersOptions } from './actions/local-players.js';
export {
  OnScreenButton,
  OnScreenStick,
  type OnScreenButtonOptions,
  type OnScreenStickOptions,
} from './actions/on-screen-controls.js';
export type { Player } from './actions/player.js';
export type { RumbleOptions } from './devices/rumble.js';
export type { InputState } from './devices/input-state.js';

export type { AppObserver } from './app/app-observer.js';
export { Application, type ApplicationOptions } from './app/application.js';
export { configureGestures } from './app/configure-gestures.js';
export { DispatcherLayer, type DispatcherLayerOptions } from './app/dispatcher-layer.js';
export type { EventCallback, GameWindow } from './app/game-window.js';
export { LayerStack } from './app/layer-stack.js';
export { Layer } from './app/layer.js';

export type { TextEntryOptions, TextHints, TextState } from './text/text-options.js';
export * from './canvas/index.js';
