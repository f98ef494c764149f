"use strict";

async function drawCharts() {
  for (const chart of document.querySelectorAll(".chart")) {
    const figure = JSON.parse(chart.querySelector("script").textContent);
    chart.style.height = `${figure.layout.height}px`;
    // Plotly follows the width of its box only if the layout fixes no size.
    delete figure.layout.height;
    // Yield between charts, so that the findings can be read while the rest is drawn.
    await new Promise((resume) => setTimeout(resume));
    await Plotly.newPlot(chart, figure.data, figure.layout, { displayModeBar: false, responsive: true });
  }
}

drawCharts().finally(() => document.body.classList.add("drawn"));
