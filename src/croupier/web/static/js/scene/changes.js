/**
 * The scene after a change from the WebSocket. Nodes that did not change stay the same objects.
 * @param {Scene | undefined} before @param {Scene | SceneChange} change @returns {Scene}
 */
export function applyChange(before, change) {
  if ("nodes" in change) return change;
  const nodes = new Map([...(before?.nodes ?? []), ...change.changed].map((node) => [node.key, node]));
  return {
    height: change.height,
    nodes: change.order ? change.order.flatMap((key) => nodes.get(key) ?? []) : [...nodes.values()],
    panel: change.panel ?? before?.panel,
    cues: change.cues,
  };
}
