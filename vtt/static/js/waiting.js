const STILL_WAITING = 202;

setInterval(async () => {
  const response = await fetch("door/").catch(() => null);
  if (response && response.status !== STILL_WAITING && response.status < 500) location.reload();
}, 700);
