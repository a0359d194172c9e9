/** From a click to the end of the frame that first draws `selector`, by the page's own clock. */
export async function timeClick(target, selector) {
  const page = target.page()
  await page.evaluate((selector) => {
    window.drawn = new Promise((resolve) => {
      let clicked
      addEventListener('click', (event) => (clicked = event.timeStamp), {
        capture: true,
        once: true,
      })
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return
        observer.disconnect()
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - clicked)))
      })
      observer.observe(document.body, { subtree: true, childList: true })
    })
  }, selector)
  await target.click()
  return page.evaluate(() => window.drawn)
}
