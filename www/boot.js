// A classic script, so that it runs even where modules cannot, and can say why nothing else does.
import("./main.js")
  .then(({ start }) => start())
  .catch((error) => {
    console.error(error);
    document.getElementById("boot")?.classList.add("failed");
  });
