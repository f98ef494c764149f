// A game that cannot draw itself: see `untold.py`.
function drawScene(box, scene, game, { html }) {
  const fact = ([name, value]) => html("p", {}, html("b", {}, String(value)), name);
  box.append(html("div", { class: "untold" }, Object.entries(scene.facts).map(fact), html("small", {}, "This game does not say how to draw it. Play it with the buttons.")));
}
