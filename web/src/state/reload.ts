// A reload takes the address as it was when the reload began, which may lack the last letters typed.
// The page that goes leaves the right one in the tab's storage, for the page that comes.

const KEY = "primehand.address";

export function leaveAddress(address: string): void {
  try {
    sessionStorage.setItem(KEY, address);
  } catch {
    // With storage blocked, those letters are lost.
  }
}

export function recoverAddress(): void {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    const address = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    if (address && arrival?.type === "reload") history.replaceState(history.state, "", address);
  } catch {
    // With storage blocked, nothing was left.
  }
}
