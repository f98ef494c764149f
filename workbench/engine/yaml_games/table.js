function drawScene(box, scene, game, kit) {}
