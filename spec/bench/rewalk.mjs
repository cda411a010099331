// The stated baseline: any change to the tree makes the next dispatch walk all of it and sort the listeners again.

export function rewalk() {
  let arrivals = 0;
  let dirty = false;
  let listeners = [];
  const makeNode = (parent) => ({
    parent,
    children: [],
    z: 0,
    arrival: arrivals++,
    rank: 0,
    paused: false,
    sorted: true,
    gone: false,
  });
  const root = makeNode(null);
  const eachIn = (node, action) => {
    action(node);
    for (const child of node.children) eachIn(child, action);
  };

  function repair() {
    let rank = 0;
    eachIn(root, (node) => {
      if (!node.sorted) node.children = node.children.toSorted((a, b) => a.z - b.z || a.arrival - b.arrival);
      node.sorted = true;
      node.rank = rank++;
    });
    listeners = listeners.filter(({ node }) => !node.gone).sort((a, b) => b.node.rank - a.node.rank);
    dirty = false;
  }

  return {
    root,
    add(parent) {
      const node = makeNode(parent);
      parent.children.push(node);
      parent.sorted = false;
      return node;
    },
    destroy(node) {
      node.parent.children.splice(node.parent.children.indexOf(node), 1);
      eachIn(node, (each) => (each.gone = true));
      dirty = true;
    },
    setZ(node, z) {
      if (node.z === z) return;
      node.z = z;
      node.arrival = arrivals++;
      node.parent.sorted = false;
      dirty = true;
    },
    listen(node, callback) {
      listeners.push({ node, callback });
      dirty = true;
    },
    pause(node, paused) {
      eachIn(node, (each) => (each.paused = paused));
      // As in cocos2d-x, a resume dirties the order.
      dirty ||= !paused;
    },
    emit() {
      if (dirty) repair();
      const event = { stopped: false, stopPropagation: () => (event.stopped = true) };
      for (let index = 0, count = listeners.length; index < count && !event.stopped; index++) {
        const { node, callback } = listeners[index];
        if (!node.paused && !node.gone) callback(event);
      }
    },
  };
}
