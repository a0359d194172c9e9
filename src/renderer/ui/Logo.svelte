<script lang="ts">
  import logo from './logo.svg'
</script>

<img src={logo} alt="" />

<style>
  img {
    width: 2rem;
    margin-left: var(--space-2);
  }
</style>
