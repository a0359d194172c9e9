<script lang="ts">
  import WorkbenchHelp from '../../ui/WorkbenchHelp.svelte'
</script>

<WorkbenchHelp>
  <li>
    <strong>Write.</strong> Drag blocks together, or type commands. Your striker does them from the top
    down. Point at a command to see what it does.
  </li>
  <li>
    <strong>Run.</strong> A shot goes four cells to the right, and scores from the cells with a full star.
    If you run into a defender or a cone, the kick-off is over.
  </li>
  <li>
    <strong>Look closer.</strong> Back, Step and the timeline show each step again, with its line lit.
  </li>
  <li>
    <strong>Score every time.</strong> Some levels have many kick-offs, and one program has to score in
    all of them.
  </li>
  <li><strong>Find your way.</strong> The course map, in the top bar, opens any level.</li>
  <li><strong>Stuck?</strong> Each level has a lesson and three hints, and they cost nothing.</li>
</WorkbenchHelp>
